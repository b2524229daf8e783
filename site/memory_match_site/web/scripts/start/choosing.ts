// Joins New game and Cards, each of which leads to the other.

import { chooseDeck } from "../decks/chooser.tsx";
import type { EditorListener } from "../editor/editing.tsx";
import { askLater, view } from "../engine/ask.ts";
import { loadFeature } from "../engine/features.ts";
import { type Preset, showNewGame } from "../new-game/new-game.tsx";
import { importDecks } from "./backup.ts";
import { openHandOut as handOut } from "./hand-out.ts";
import { learn, openWords } from "./learning.ts";

const fromCards = { editorFor, handOut, importDecks, learn, openWords };

export function openNewGame(preset: Preset = {}) {
  return showNewGame(preset, {
    chooseDeck: (opener) => chooseDeck({ ...opener, ...fromCards }),
    learn,
    openWords,
  });
}

export async function openCards({ making = false } = {}) {
  const play = (deck: string) => askLater("play_deck", { deck });
  const opener = { current: view.deck.id, forLearning: view.mode.learn, making };
  const deck = await chooseDeck({ ...opener, play, ...fromCards });
  if (deck && deck !== "started") await openNewGame({ deck });
}

async function editorFor(cards: EditorListener) {
  return (await loadFeature(import("../editor/editing.tsx")))?.editorFor(cards);
}
