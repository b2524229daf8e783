// What every chart shares: drawing at its true width, and axes.

import type { ScaleLinear } from "d3-scale";
import { html, svg } from "../dom.ts";

export type Scale = ScaleLinear<number, number>;

export const MARGIN = { top: 24, right: 12, bottom: 40, left: 40 };

const drawings: WeakMap<Element, (width: number) => SVGElement> = new WeakMap();

const observer = new ResizeObserver((entries) => {
  for (const { target } of entries) redraw(target);
});

/** Draw into `holder` now and whenever its width changes, so that text is never scaled. */
export function showChart(
  holder: HTMLElement,
  height: number,
  draw: (width: number) => SVGElement,
) {
  holder.classList.add("chart");
  holder.style.height = `${height}px`;
  drawings.set(holder, draw);
  observer.observe(holder);
  redraw(holder);
}

function redraw(holder: Element) {
  const draw = drawings.get(holder);
  if (draw && holder.clientWidth) holder.replaceChildren(draw(holder.clientWidth));
}

/** An image with gridlines and labelled axes, to which the caller appends its marks. */
export function frame({
  width,
  height,
  label,
  x,
  y,
}: {
  width: number;
  height: number;
  /** What the chart shows, for screen readers. */
  label: string;
  x: { title: string; ticks: [position: number, text: string][] };
  y: { title: string; ticks: [position: number, text: string][] };
}) {
  const baseline = height - MARGIN.bottom;
  const middle = (MARGIN.left + width - MARGIN.right) / 2;
  return svg(
    "svg",
    { width, height, role: "img", "aria-label": label },
    ...y.ticks.flatMap(([at, text]) => [
      svg("line", { class: "gridline", x1: MARGIN.left, x2: width - MARGIN.right, y1: at, y2: at }),
      svg("text", { x: MARGIN.left - 6, y: at + 4, "text-anchor": "end" }, text),
    ]),
    ...x.ticks.map(([at, text]) =>
      svg("text", { x: at, y: baseline + 17, "text-anchor": "middle" }, text),
    ),
    svg("text", { x: middle, y: height - 4, "text-anchor": "middle" }, x.title),
    svg("text", { x: 0, y: 11 }, y.title),
  );
}

/**
 * @param count Roughly how many.
 * @param format Without one, only whole numbers are marked.
 */
export function ticks(
  scale: Scale,
  count: number,
  format?: (value: number) => string,
): [number, string][] {
  return scale
    .ticks(count)
    .filter((value) => format || Number.isInteger(value))
    .map((value) => [scale(value), (format ?? String)(value)]);
}

/** @param labels Each label by the class of its swatch. */
export function legend(labels: Record<string, string>) {
  const items = Object.entries(labels).map(([kind, label]) =>
    html("li", {}, html("span", { class: `swatch ${kind}` }), label),
  );
  return html("ul", { class: "legend" }, ...items);
}
