// The build's figures (pages/odds_data.py), with names for their columns.

import { pageData } from "../platform/page-data.ts";
import { say } from "../ui/messages.ts";

export interface State {
  /** α */
  remembered: number;
  /** β */
  unseen: number;
  /** Pairs with one card seen. */
  singles: number;
  /** Pairs with neither card seen. */
  hidden: number;
  smallestGame: number;
  turnsLeft: number;
  name: string;
  steps: Step[];
}

export type Step = { from: State; to: State; way: string; fraction: string; chance: number };

export interface MissCount {
  exactly: { share: number; text: string };
  atMost: { share: number; text: string };
  /** The highest whole percentage that `atMost` reaches. */
  wholePercent: number;
  /** Present when `atMost` is near 0 or 1. */
  rarity: { key: string; games: number } | null;
}

type StepRow = [to: number, way: number, fraction: string, chance: number];
type StateRow = [number, number, number, number, number, number, StepRow[]];
type MissRow = [number, string, number, string, number, string?, number?];

const stateRows: StateRow[] = pageData.states;

const states: State[] = stateRows.map(
  ([remembered, unseen, singles, hidden, smallestGame, turnsLeft]) => {
    const name = say("odds-state", { remembered, unseen });
    return { remembered, unseen, singles, hidden, smallestGame, turnsLeft, name, steps: [] };
  },
);

states.forEach((from, index) => {
  from.steps = stateRows[index][6].map(([to, way, fraction, chance]) => {
    return { from, to: states[to], way: pageData.ways[way], fraction, chance };
  });
});

/** The states of a game, from its start to its end. */
export function statesOf(pairs: number) {
  return states.filter((state) => state.smallestGame <= pairs);
}

export function missesOf(pairs: number): { mean: number; turns: number; counts: MissCount[] } {
  const { mean, turns, rows }: { mean: number; turns: number; rows: MissRow[] } =
    pageData.misses[pairs];
  const counts = rows.map(([share, text, soFar, soFarText, wholePercent, key, games]) => ({
    exactly: { share, text },
    atMost: { share: soFar, text: soFarText },
    wholePercent,
    rarity: key && games ? { key, games } : null,
  }));
  return { mean, turns, counts };
}

export const growth: { pairs: number; exact: number; formula: number; error: number }[] =
  pageData.growth;
