// What to call a board, a mode and a result, wherever they are mentioned.

import { pageData } from "../platform/page-data.js";
import { fixed, say } from "../ui/messages.js";
import { gridOf } from "./grid.js";

/** @typedef {import("../engine/types.js").View} View */

/** @param {number} pairs */
export function boardName(pairs) {
  const [columns, rows] = gridOf(pairs);
  const standard = pageData.standardPairs.includes(pairs);
  return standard ? say("common-grid", { columns, rows }) : say("common-pairs", { count: pairs });
}

/** @param {{mode: string, level: string}} kind */
export function modeName({ mode, level }) {
  return say(`mode-${mode}`, { level: level && say(`level-${level}`) });
}

/**
 * @param {string} mode
 * @param {number} seat
 */
export function playerName(mode, seat) {
  return say(`player-${mode}-${seat}`);
}

/** A result always says how many hints it used, even none. @param {number} count */
export function hintsUsed(count) {
  return count ? say("common-hints", { count }) : say("ending-no-hints");
}

/**
 * @param {View} view
 * @param {string} [first] What to call the first player.
 */
export function pointsSentence({ mode, points }, first = playerName(mode, 0)) {
  return say("note-points", {
    first,
    second: playerName(mode, 1),
    firstPairs: points[0],
    secondPairs: points[1],
  });
}

/**
 * @param {number} score
 * @param {import("../engine/types.js").Review} review
 */
export function reviewSentence(score, { tenths: { par, luck, mistakes, hints } }) {
  return say(hints ? "review-summary-hinted" : "review-summary", {
    turns: score,
    par: fixed(par / 10),
    fortune: luck > 0 ? "cost" : luck < 0 ? "saved" : "even",
    luck: fixed(Math.abs(luck) / 10),
    mistakes: fixed(mistakes / 10),
    hints: fixed(Math.abs(hints) / 10),
  });
}
