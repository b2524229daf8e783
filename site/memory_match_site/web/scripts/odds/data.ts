// The build's figures (pages/odds_data.py), with names for their columns.

import type { OddsData } from "../generated/protocol.ts";
import { readPageData } from "../platform/page-data.ts";
import { loadMessages, say } from "../ui/messages.ts";

export interface State {
  /** The chain's α: how many different faces are remembered. */
  remembered: number;
  /** The chain's β: how many cards have not been seen. */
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

const data: OddsData = readPageData();
loadMessages(data.messages);

const stateRows = data.states;

const states: State[] = stateRows.map(
  ([remembered, unseen, singles, hidden, smallestGame, turnsLeft]) => {
    const name = say("odds-state", { remembered, unseen });
    return { remembered, unseen, singles, hidden, smallestGame, turnsLeft, name, steps: [] };
  },
);

states.forEach((from, index) => {
  from.steps = stateRows[index][6].map(([to, way, fraction, chance]) => {
    return { from, to: states[to], way: data.ways[way], fraction, chance };
  });
});

/** The states of a game, from its start to its end. */
export function statesOf(pairs: number) {
  return states.filter((state) => state.smallestGame <= pairs);
}

export function missesOf(pairs: number): { mean: number; turns: number; counts: MissCount[] } {
  const { mean, turns, rows } = data.misses[pairs];
  const counts = rows.map(([share, text, soFar, soFarText, wholePercent, rarity]) => ({
    exactly: { share, text },
    atMost: { share: soFar, text: soFarText },
    wholePercent,
    rarity: rarity && { key: rarity[0], games: rarity[1] },
  }));
  return { mean, turns, counts };
}

export const growth = data.growth;
