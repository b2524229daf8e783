// One board's records: figures, charts and the latest games.

import type { BoardStatistics, RecordView } from "../generated/protocol.ts";
import { dayName, modeName } from "../labels/names.ts";
import { numbers } from "../ui/charts/frame.ts";
import { histogram } from "../ui/charts/histogram.ts";
import { lineChart } from "../ui/charts/line.ts";
import { html, table } from "../ui/dom.ts";
import { decimal, locale, say } from "../ui/messages.ts";

export function boardRecords(statistics: BoardStatistics) {
  const charts = statistics.trend.length
    ? [
        section(say("records-spread"), ...histogram(statistics.histogram)),
        section(say("records-trend"), ...trend(statistics)),
      ]
    : [];
  const headings = [say("records-date"), say("records-result"), say("records-marks")];
  return [
    figures(statistics),
    ...charts,
    section(say("records-recent"), table(headings, statistics.recent.map(row))),
  ];
}

function section(title: string, ...content: Node[]) {
  return html("section", {}, html("h3", {}, title), ...content);
}

function figures({ games, best, average, par }: BoardStatistics) {
  const items = [
    [say("records-games"), decimal(games, 0)],
    [say("records-best"), best === null ? say("records-none") : String(best)],
    [say("records-average"), average === null ? say("records-none") : decimal(average)],
    [say("records-par"), decimal(par)],
  ].map(([label, text]) => html("div", {}, html("dt", {}, label), html("dd", {}, text)));
  return html("dl", { class: "figures" }, ...items);
}

function trend({ trend }: BoardStatistics) {
  const [xTitle, yTitle] = [say("records-game"), say("records-trend-axis")];
  const points = trend.map(({ last, cost }) => ({ x: last, y: cost }));
  const rows = trend.map(({ first, last, cost }) => [
    first === last ? String(last) : say("histogram-range", { min: first, max: last }),
    decimal(cost),
  ]);
  return [
    html("p", { class: "quiet" }, say("records-trend-about")),
    lineChart({ points, label: say("records-trend-label"), xTitle, yTitle, guide: 0 }),
    numbers(say("common-numbers"), [xTitle, yTitle], rows),
  ];
}

function row(game: RecordView) {
  const { time, ranked, points, score, hints, replay, daily } = game;
  const marks = [
    daily && say("deal-daily-mark"),
    !ranked && modeName(game.mode, game.level),
    hints && say("common-hints", { count: hints }),
    replay && say("deal-replay-mark"),
  ];
  return [
    daily ? dayName(daily) : new Date(time).toLocaleDateString(locale, { dateStyle: "medium" }),
    points
      ? points.map((pairs) => decimal(pairs, 0)).join("–")
      : say("common-turns", { count: score }),
    marks.filter(Boolean).join(", "),
  ];
}
