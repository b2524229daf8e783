// The exact expected turns against the asymptotic formula, and the formula's error.

import { scaleLinear } from "d3-scale";
import { frame, legend, MARGIN, showChart, ticks } from "../ui/charts/frame.ts";
import { byId, type IdOf, setText, svg } from "../ui/dom.ts";
import { decimal, fixed, say } from "../ui/messages.ts";
import { cursor, showNumbers } from "./controls.ts";
import { growth } from "./data.ts";

type Series = "exact" | "formula" | "error";
type Plot = {
  id: IdOf<"div">;
  height: number;
  label: string;
  title: string;
  dots: Series;
  line?: Series;
  digits: number;
};

const DIGITS = 4;
const [min, max] = [growth[0].pairs, growth[growth.length - 1].pairs];

const PLOTS: Plot[] = [
  {
    id: "growth-chart",
    height: 250,
    label: say("growth-label"),
    title: say("growth-turns"),
    dots: "exact",
    line: "formula",
    digits: 0,
  },
  {
    id: "error-chart",
    height: 170,
    label: say("growth-error-label"),
    title: say("growth-error"),
    dots: "error",
    digits: 2,
  },
];

const across = (width: number) =>
  scaleLinear([min, max], [MARGIN.left + 10, width - MARGIN.right - 4]);

export function startGrowth() {
  const charts = PLOTS.map((plot) => {
    const holder = byId(plot.id);
    return {
      plot,
      holder,
      place: cursor(holder, (x) => across(holder.clientWidth).invert(x), show),
    };
  });
  byId("growth-legend").append(legend({ dot: say("growth-exact"), line: say("growth-formula") }));
  showNumbers(
    "growth-numbers",
    say("growth-label"),
    [say("odds-pairs"), say("growth-exact"), say("growth-formula"), say("growth-error")],
    growth.map((row) => [String(row.pairs), ...Object.values(figures(row))]),
  );
  show(min);

  function show(pairs: number) {
    const row = growth[pairs - min];
    const { formula, error } = figures(row);
    const reading = say("growth-reading", {
      pairs,
      exact: fixed(row.exact, DIGITS),
      formula,
      error,
    });
    setText(byId("growth-reading"), reading);
    for (const { plot, holder, place } of charts) {
      place({ min, max, value: pairs, label: plot.label, reading });
      showChart(holder, plot.height, (width) => draw(plot, width, pairs));
    }
  }
}

function figures({ exact, formula, error }: Record<Series, number>) {
  return {
    exact: decimal(exact, DIGITS),
    formula: decimal(formula, DIGITS),
    error: decimal(error, DIGITS).replace("-", "−"),
  };
}

function draw({ height, label, title, dots, line, digits }: Plot, width: number, chosen: number) {
  const values = [0, ...growth.map((row) => row[dots])];
  const x = across(width);
  const baseline = height - MARGIN.bottom;
  const y = scaleLinear([Math.min(...values), Math.max(...values)], [baseline - 2, MARGIN.top + 4]);
  const chart = frame({
    width,
    height,
    label,
    x: { title: say("odds-pairs"), ticks: ticks(x, width / 50) },
    y: { title, ticks: ticks(y, height / 60, (value) => decimal(value, digits)) },
  });
  const column = { x: x(chosen - 0.5), width: x(1) - x(0), y: MARGIN.top };
  chart.prepend(svg("rect", { class: "spotlight", ...column, height: baseline - MARGIN.top }));
  if (line) {
    const points = growth.map((row) => `${x(row.pairs)},${y(row[line])}`).join(" ");
    chart.append(svg("polyline", { class: "trace", points }));
  }
  for (const row of growth) {
    const dot = row.pairs === chosen ? { class: "dot notable", r: 6 } : { class: "dot", r: 3.5 };
    chart.append(svg("circle", { ...dot, cx: x(row.pairs), cy: y(row[dots]) }));
  }
  return chart;
}
