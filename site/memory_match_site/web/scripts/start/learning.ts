// Starts Learn, and opens a deck's words. Both load when first used.

import { askLater, view } from "../engine/ask.ts";
import { loadFeature } from "../engine/features.ts";

/** Starts a deck's round, or resumes it. Resolves to something truthy if it could. */
export async function learn(deck: string) {
  if (!(await loadFeature(import("./round-screen.tsx")))) return undefined;
  // The deck on screen may have come in a link, and not be stored.
  if (view.mode.learn && view.deck.id === deck) {
    return view.homework?.on_task ? askLater("practise") : askLater("new_deal");
  }
  return askLater("new_game", { deck, pairs: null, mode: "learn" });
}

/** Resolves once the words have closed, to whether a round was started from them. */
export async function openWords(deck: string) {
  const words = await loadFeature(import("../words/words.tsx"));
  return words ? words.showWords(deck, () => learn(deck)) : false;
}
