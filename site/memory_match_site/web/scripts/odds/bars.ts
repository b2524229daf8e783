// A bar for each number of misses.

import { scaleLinear } from "d3-scale";
import { frame, MARGIN, ticks } from "../ui/charts/frame.ts";
import { svg } from "../ui/dom.ts";
import { percent } from "../ui/messages.ts";

export const BARS_HEIGHT = 250;

// Every number of misses is possible, so every bar is at least this many pixels high.
const THINNEST = 1;

/** The horizontal scale for `count` bars. */
export function barScale(count: number, width: number) {
  return scaleLinear([-0.5, count - 0.5], [MARGIN.left, width - MARGIN.right]);
}

export function drawBars({
  width,
  shares,
  chosen,
  label,
  xTitle,
  yTitle,
}: {
  width: number;
  shares: number[];
  chosen: number;
  label: string;
  xTitle: string;
  yTitle: string;
}) {
  const x = barScale(shares.length, width);
  const y = scaleLinear([0, Math.max(...shares)], [BARS_HEIGHT - MARGIN.bottom, MARGIN.top]).nice(
    4,
  );
  const chart = frame({
    width,
    height: BARS_HEIGHT,
    label,
    x: { title: xTitle, ticks: ticks(x, width / 40) },
    y: { title: yTitle, ticks: ticks(y, 4, percent) },
  });
  const slot = x(1) - x(0);
  const column = { x: x(chosen - 0.5), width: slot, y: MARGIN.top, height: y(0) - MARGIN.top };
  chart.prepend(svg("rect", { class: "spotlight", ...column }));
  shares.forEach((share, misses) => {
    const height = Math.max(THINNEST, y(0) - y(share));
    const box = { x: x(misses - 0.4), width: slot * 0.8, y: y(0) - height, height };
    chart.append(svg("rect", { class: misses === chosen ? "bar chosen" : "bar", ...box }));
  });
  return { chart, x, y };
}
