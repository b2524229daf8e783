// Joins New game and Cards, each of which leads to the other.

import { chooseDeck } from "../decks/chooser.tsx";
import { askLater, view } from "../engine/ask.ts";
import { type Preset, showNewGame } from "../new-game/new-game.tsx";
import { importDecks } from "./backup.ts";
import { openHandOut as handOut } from "./hand-out.ts";
import { learn, openWords } from "./learning.ts";

export function openNewGame(preset: Preset = {}) {
  return showNewGame(preset, {
    chooseDeck: (opener) => chooseDeck({ ...opener, handOut, importDecks, learn, openWords }),
    learn,
    openWords,
  });
}

export async function openCards({ making = false } = {}) {
  const play = (deck: string) => askLater("play_deck", { deck });
  const opener = { current: view.deck.id, forLearning: view.mode.learn, making };
  const deck = await chooseDeck({ ...opener, play, handOut, importDecks, learn, openWords });
  if (deck && deck !== "started") await openNewGame({ deck });
}
