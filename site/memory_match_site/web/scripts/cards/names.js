// What to call a board, a mode and a result, wherever they are mentioned.

import { pageData } from "../platform/page-data.js";
import { decimal, say } from "../ui/messages.js";
import { gridOf } from "./grid.js";

/** @typedef {import("../engine/types.js").View} View */

/** @param {number} pairs */
export function boardName(pairs) {
  const [columns, rows] = gridOf(pairs);
  const standard = pageData.standardPairs.includes(pairs);
  return standard ? say("common.grid", { columns, rows }) : say("common.pairs", { count: pairs });
}

/** @param {{mode: string, level: string}} kind */
export function modeName({ mode, level }) {
  return say(`mode.${mode}`, { level: level && say(`level.${level}`) });
}

/** @param {number} count */
export function turnsName(count) {
  return say("common.turns", { count });
}

/** A result always says how many hints it used, even none. @param {number} count */
export function hintsUsed(count) {
  return count ? say("common.hints", { count }) : say("ending.no_hints");
}

/**
 * @param {View} view
 * @param {string} [first] What to call the first player.
 */
export function pointsSentence({ mode, points }, first = say(`player.${mode}0`)) {
  return say("note.points", {
    first,
    second: say(`player.${mode}1`),
    first_points: say("common.pairs", { count: points[0] }),
    second_points: say("common.pairs", { count: points[1] }),
  });
}

/**
 * @param {number} score
 * @param {import("../engine/types.js").Review} review
 */
export function reviewSentence(score, { tenths: { par, luck, mistakes, hints } }) {
  /** @type {(key: string, tenths: number) => string} */
  const part = (key, tenths) => say(`review.${key}`, { value: decimal(Math.abs(tenths) / 10) });
  const parts = [
    part(luck > 0 ? "luck_cost" : luck < 0 ? "luck_saved" : "luck_even", luck),
    part(mistakes ? "mistakes_cost" : "mistakes_none", mistakes),
    ...(hints ? [part("hints_cost", hints)] : []),
  ];
  return say("review.sentence", {
    turns: turnsName(score),
    par: decimal(par / 10),
    parts: new Intl.ListFormat(document.documentElement.lang).format(parts),
  });
}
