// Measures text in the cards' font. A canvas does the measuring, so that the text of a face-down
// card never enters the DOM.

import { html } from "../ui/dom.ts";
import type { Font } from "./lines.ts";

/** A reading size, since system fonts are spaced more tightly at large ones. */
const PIXELS = 16;

export const BOLD = fontOf(600);
export const REGULAR = fontOf(400);

/** @param family The cards' own, unless another is given. */
export function fontOf(weight: number, family?: string): Font {
  let context: CanvasRenderingContext2D | undefined;
  const measure = (text: string) => {
    context ??= contextFor(weight, family);
    return context.measureText(text);
  };
  return {
    weight,
    widthOf: (text) => measure(text).width / PIXELS,
    heightOf(text) {
      const ink = measure(text);
      return (ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent) / PIXELS;
    },
  };
}

/** A canvas context with the same font settings that faces.css gives `.text`. */
function contextFor(weight: number, family = getComputedStyle(document.body).fontFamily) {
  const context = html("canvas").getContext("2d") as CanvasRenderingContext2D;
  context.font = `${weight} ${PIXELS}px ${family}`;
  context.textRendering = "geometricPrecision";
  return context;
}
