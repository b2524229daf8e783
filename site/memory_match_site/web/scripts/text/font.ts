// Measures text in the cards' font. A canvas does the measuring, so that the text of a face-down
// card never enters the DOM.

import { html } from "../ui/dom.ts";
import type { Font } from "./lines.ts";

/** A reading size, since system fonts are spaced more tightly at large ones. */
const PIXELS = 16;

export const BOLD = cardFont(600);
export const REGULAR = cardFont(400);

function cardFont(weight: number): Font {
  let context: CanvasRenderingContext2D | undefined;
  const measure = (text: string) => {
    context ??= contextFor(weight);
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
function contextFor(weight: number) {
  const context = html("canvas").getContext("2d") as CanvasRenderingContext2D;
  context.font = `${weight} ${PIXELS}px ${getComputedStyle(document.body).fontFamily}`;
  context.textRendering = "geometricPrecision";
  return context;
}
