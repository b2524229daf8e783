// A value followed through turns or games.

import { scaleLinear } from "d3-scale";
import { svg } from "../dom.ts";
import { Chart, HEIGHT } from "./chart.tsx";
import { frame, MARGIN, ticks } from "./frame.ts";

type Point = { x: number; y: number; notable?: boolean };

type Props = {
  points: Point[];
  label: string;
  xTitle: string;
  yTitle: string;
  /** A level to draw across, which is always in view. */
  guide: number;
  legend?: Record<string, string>;
  /** The points in words, for the table. */
  rows: string[][];
  onPick?: (x: number) => void;
};

export function LineChart({ points, label, xTitle, yTitle, guide, legend, rows, onPick }: Props) {
  const draw = (width: number) => {
    const across = [MARGIN.left + 8, width - MARGIN.right];
    const x = scaleLinear([points[0].x, points[points.length - 1].x], across);
    const values = [guide, guide + 1, ...points.map((point) => point.y)];
    const span = [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))];
    const y = scaleLinear(span, [HEIGHT - MARGIN.bottom, MARGIN.top]);
    const chart = frame({
      width,
      height: HEIGHT,
      label,
      x: { title: xTitle, ticks: ticks(x, width / 55) },
      y: { title: yTitle, ticks: ticks(y, 4) },
    });
    const trace = points.map((point) => `${x(point.x)},${y(point.y)}`).join(" ");
    chart.append(
      svg("line", { class: "guide", x1: MARGIN.left, x2: across[1], y1: y(guide), y2: y(guide) }),
      svg("polyline", { class: "trace", points: trace }),
      ...points.map(({ notable, ...point }) => {
        const dot = notable ? { class: "dot notable", r: 5 } : { class: "dot", r: 2.5 };
        return svg("circle", { ...dot, cx: x(point.x), cy: y(point.y) });
      }),
    );
    chart.addEventListener("click", ({ clientX }) => {
      onPick?.(Math.round(x.invert(clientX - chart.getBoundingClientRect().left)));
    });
    return chart;
  };
  return <Chart draw={draw} legend={legend} numbers={{ headings: [xTitle, yTitle], rows }} />;
}
