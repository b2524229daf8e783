// Joins New game and Cards, each of which leads to the other.

import { chooseDeck } from "../decks/chooser.tsx";
import { askLater, view } from "../engine/ask.ts";
import { type Preset, showNewGame } from "../new-game/new-game.tsx";
import { handOut } from "./hand-out.ts";

export function openNewGame(preset: Preset = {}) {
  return showNewGame(preset, (current, play) => chooseDeck({ current, play, handOut }));
}

export async function openCards({ making = false } = {}) {
  const play = (deck: string) => askLater("play_deck", { deck });
  const deck = await chooseDeck({ current: view.deck.id, play, handOut, making });
  if (deck) await openNewGame({ deck });
}
