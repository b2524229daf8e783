// A player's scores beside perfect recall's.

import { scaleLinear } from "d3-scale";
import type { Bar } from "../../generated/protocol.ts";
import { svg } from "../dom.ts";
import { percent, say } from "../messages.ts";
import { Chart, HEIGHT } from "./chart.tsx";
import { frame, MARGIN, ticks } from "./frame.ts";

/** @param score Mark this one score, instead of drawing the player's own bars. */
export function Histogram({ bars, score }: { bars: Bar[]; score?: number }) {
  const series: ("perfect" | "yours")[] = score === undefined ? ["perfect", "yours"] : ["perfect"];
  const draw = (width: number) => {
    const x = scaleLinear(
      [bars[0].min - 0.5, bars[bars.length - 1].max + 0.5],
      [MARGIN.left, width - MARGIN.right],
    );
    const tallest = Math.max(...bars.flatMap((bar) => series.map((name) => bar[name])));
    const y = scaleLinear([0, tallest], [HEIGHT - MARGIN.bottom, MARGIN.top]).nice(3);
    const chart = frame({
      width,
      height: HEIGHT,
      label: say("histogram-label"),
      x: { title: say("histogram-score"), ticks: ticks(x, width / 45) },
      y: { title: say("histogram-share"), ticks: ticks(y, 3, percent) },
    });
    for (const name of series) {
      for (const bar of bars) {
        const [left, right] = [x(bar.min - 0.5), x(bar.max + 0.5)];
        const inset = (right - left) * (name === "yours" ? 0.27 : 0.07);
        const box = { x: left + inset, width: right - left - 2 * inset, y: y(bar[name]) };
        const kind = name === "yours" ? "bar" : "bar reference";
        chart.append(svg("rect", { class: kind, ...box, height: y(0) - box.y }));
      }
    }
    if (score !== undefined) {
      const at = x(score);
      chart.append(
        svg("line", { class: "trace", x1: at, x2: at, y1: y(0), y2: MARGIN.top }),
        svg("circle", { class: "dot", cx: at, cy: MARGIN.top, r: 5 }),
      );
    }
    return chart;
  };
  const rows = bars.map((bar) => [
    bar.min === bar.max ? String(bar.min) : say("histogram-range", { min: bar.min, max: bar.max }),
    ...series.map((name) => percent(bar[name], 2)),
  ]);
  const labels = { perfect: say("histogram-perfect"), yours: say("histogram-yours") };
  const headings = [say("histogram-score"), ...series.map((name) => labels[name])];
  const legend = { "": labels.yours, reference: labels.perfect };
  return <Chart draw={draw} legend={legend} numbers={{ headings, rows }} />;
}
