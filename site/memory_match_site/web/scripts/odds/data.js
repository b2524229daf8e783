// The build's figures (pages/odds_data.py), with names for their columns.

import { pageData } from "../platform/page-data.js";
import { say } from "../ui/messages.js";

/**
 * @typedef {object} State
 * @property {number} remembered α
 * @property {number} unseen β
 * @property {number} singles Pairs with one card seen.
 * @property {number} hidden Pairs with neither card seen.
 * @property {number} smallestGame
 * @property {number} turnsLeft
 * @property {string} name
 * @property {Step[]} steps
 */

/** @typedef {{from: State, to: State, way: string, fraction: string, chance: number}} Step */

/**
 * @typedef {object} MissCount
 * @property {{share: number, text: string}} exactly
 * @property {{share: number, text: string}} atMost
 * @property {number} wholePercent The highest whole percentage that `atMost` reaches.
 * @property {{key: string, games: number} | null} rarity Present when `atMost` is near 0 or 1.
 */

/** @typedef {[to: number, way: number, fraction: string, chance: number]} StepRow */
/** @typedef {[number, number, number, number, number, number, StepRow[]]} StateRow */
/** @typedef {[number, string, number, string, number, string?, number?]} MissRow */

/** @type {StateRow[]} */
const stateRows = pageData.states;

/** @type {State[]} */
const states = stateRows.map(([remembered, unseen, singles, hidden, smallestGame, turnsLeft]) => {
  const name = say("odds-state", { remembered, unseen });
  return { remembered, unseen, singles, hidden, smallestGame, turnsLeft, name, steps: [] };
});

states.forEach((from, index) => {
  from.steps = stateRows[index][6].map(([to, way, fraction, chance]) => {
    return { from, to: states[to], way: pageData.ways[way], fraction, chance };
  });
});

/**
 * The states of a game, from its start to its end.
 * @param {number} pairs
 */
export function statesOf(pairs) {
  return states.filter((state) => state.smallestGame <= pairs);
}

/**
 * @param {number} pairs
 * @returns {{mean: number, turns: number, counts: MissCount[]}}
 */
export function missesOf(pairs) {
  /** @type {{mean: number, turns: number, rows: MissRow[]}} */
  const { mean, turns, rows } = pageData.misses[pairs];
  const counts = rows.map(([share, text, soFar, soFarText, wholePercent, key, games]) => ({
    exactly: { share, text },
    atMost: { share: soFar, text: soFarText },
    wholePercent,
    rarity: key && games ? { key, games } : null,
  }));
  return { mean, turns, counts };
}

/** @type {{pairs: number, exact: number, formula: number, error: number}[]} */
export const growth = pageData.growth;
