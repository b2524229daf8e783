// What every chart shares: drawing at its true width, axes, and its numbers as a table.

import { html, svg, table } from "../dom.js";

/** @typedef {import("d3-scale").ScaleLinear<number, number>} Scale */

export const MARGIN = { top: 24, right: 12, bottom: 40, left: 40 };

/** @type {WeakMap<Element, (width: number) => SVGElement>} */
const drawings = new WeakMap();

const observer = new ResizeObserver((entries) => {
  for (const { target } of entries) redraw(target);
});

/**
 * Draw into `holder` now and whenever its width changes, so that text is never scaled.
 * @param {HTMLElement} holder
 * @param {number} height
 * @param {(width: number) => SVGElement} draw
 */
export function showChart(holder, height, draw) {
  holder.classList.add("chart");
  holder.style.height = `${height}px`;
  drawings.set(holder, draw);
  observer.observe(holder);
  redraw(holder);
}

/** @param {Element} holder */
function redraw(holder) {
  const draw = drawings.get(holder);
  if (draw && holder.clientWidth) holder.replaceChildren(draw(holder.clientWidth));
}

/**
 * An image with gridlines and labelled axes, to which the caller appends its marks.
 * @param {object} chart
 * @param {number} chart.width
 * @param {number} chart.height
 * @param {string} chart.label What the chart shows, for screen readers.
 * @param {{title: string, ticks: [position: number, text: string][]}} chart.x
 * @param {{title: string, ticks: [position: number, text: string][]}} chart.y
 */
export function frame({ width, height, label, x, y }) {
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
 * @param {Scale} scale
 * @param {number} count Roughly how many.
 * @param {(value: number) => string} [format] Without one, only whole numbers are marked.
 * @returns {[number, string][]}
 */
export function ticks(scale, count, format) {
  return scale
    .ticks(count)
    .filter((value) => format || Number.isInteger(value))
    .map((value) => [scale(value), (format ?? String)(value)]);
}

/**
 * @param {string} summary
 * @param {string[]} headings
 * @param {string[][]} rows
 */
export function numbers(summary, headings, rows) {
  return html("details", {}, html("summary", {}, summary), table(headings, rows));
}

/** @param {Record<string, string>} labels Each label by the class of its swatch. */
export function legend(labels) {
  const items = Object.entries(labels).map(([kind, label]) =>
    html("li", {}, html("span", { class: `swatch ${kind}` }), label),
  );
  return html("ul", { class: "legend" }, ...items);
}
