// One board's records: figures, charts and the latest games.

import { modeName } from "../cards/names.js";
import { numbers } from "../ui/charts/frame.js";
import { histogram } from "../ui/charts/histogram.js";
import { lineChart } from "../ui/charts/line.js";
import { html, table } from "../ui/dom.js";
import { decimal, say } from "../ui/messages.js";

/**
 * @typedef {import("../engine/types.js").Kind &
 *   {time: number, score: number, hints: number, lead: number, replay: boolean, daily: boolean}} Played
 *
 * @typedef {object} Standing
 * @property {string} deck
 * @property {string | null} title
 * @property {number} pairs
 * @property {number} games
 * @property {number | null} best
 * @property {number | null} average
 * @property {number} par
 * @property {import("../engine/types.js").Bar[]} histogram
 * @property {{first: number, last: number, lost: number}[]} trend
 * @property {Played[]} recent
 */

/** @param {Standing} standing */
export function boardRecords(standing) {
  const charts = standing.trend.length
    ? [
        section(say("records-spread"), ...histogram(standing.histogram)),
        section(say("records-trend"), ...trend(standing)),
      ]
    : [];
  const headings = [say("records-date"), say("records-result"), say("records-marks")];
  return [
    figures(standing),
    ...charts,
    section(say("records-recent"), table(headings, standing.recent.map(row))),
  ];
}

/**
 * @param {string} title
 * @param {...Node} content
 */
function section(title, ...content) {
  return html("section", {}, html("h3", {}, title), ...content);
}

/** @param {Standing} standing */
function figures({ games, best, average, par }) {
  const items = [
    [say("records-games"), decimal(games, 0)],
    [say("records-best"), best === null ? say("records-none") : String(best)],
    [say("records-average"), average === null ? say("records-none") : decimal(average)],
    [say("records-par"), decimal(par)],
  ].map(([label, text]) => html("div", {}, html("dt", {}, label), html("dd", {}, text)));
  return html("dl", { class: "figures" }, ...items);
}

/** @param {Standing} standing */
function trend({ trend }) {
  const [xTitle, yTitle] = [say("records-game"), say("records-trend-axis")];
  const points = trend.map(({ last, lost }) => ({ x: last, y: lost }));
  const rows = trend.map(({ first, last, lost }) => [
    first === last ? String(last) : say("histogram-range", { min: first, max: last }),
    decimal(lost),
  ]);
  return [
    html("p", { class: "quiet" }, say("records-trend-about")),
    lineChart({ points, label: say("records-trend-label"), xTitle, yTitle, guide: 0 }),
    numbers(say("common-numbers"), [xTitle, yTitle], rows),
  ];
}

/** @param {Played} game */
function row(game) {
  const { time, mode, pairs, lead, score, hints, replay, daily } = game;
  const versus = mode === "two" || mode === "computer";
  const [first, second] = [(pairs + lead) / 2, (pairs - lead) / 2];
  const marks = [
    daily && say("deal-daily-mark"),
    mode !== "solo" && modeName(game),
    hints && say("common-hints", { count: hints }),
    replay && say("deal-replay-mark"),
  ];
  return [
    new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" }),
    versus ? say("records-lead", { first, second }) : say("common-turns", { count: score }),
    marks.filter(Boolean).join(", "),
  ];
}
