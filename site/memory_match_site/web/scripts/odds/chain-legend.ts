// What the chain's colours and line weights mean: the encodings, and their legend.

import { html, svg } from "../ui/dom.ts";
import { percent, say } from "../ui/messages.ts";

const SAMPLE_CHANCES = [0.1, 0.5, 1];

/** Colour an element by the smallest game that its state occurs in. chain.css mixes the colour. */
export function shade<T extends HTMLElement | SVGElement>(
  element: T,
  smallestGame: number,
  pairs: number,
) {
  element.style.setProperty("--shade", `${(100 * (smallestGame - 1)) / (pairs - 1)}%`);
  return element;
}

export function linkStyle(chance: number) {
  return { "stroke-width": 0.6 + 1.6 * chance, "stroke-opacity": 0.35 + 0.35 * chance };
}

export function chainLegend(pairs: number) {
  const bands = Array.from({ length: pairs }, (_, index) => shade(html("i"), index + 1, pairs));
  const samples = SAMPLE_CHANCES.map((chance) => {
    const line = svg("path", { class: "link", d: "M0 4h22", ...linkStyle(chance) });
    const sample = svg("svg", { width: 22, height: 8, "aria-hidden": "true" }, line);
    return html("span", {}, sample, percent(chance));
  });
  const ramp = html("span", { class: "ramp" }, ...bands);
  return [
    key(say("chain-smallest"), "1", ramp, String(pairs)),
    key(say("chain-probability"), ...samples),
  ];
}

function key(title: string, ...scale: (string | Node)[]) {
  return html("div", {}, title, html("div", { class: "scale" }, ...scale));
}
