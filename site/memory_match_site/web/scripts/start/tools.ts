// The buttons that open the editor, the teacher's tools and the charts. Each loads when first used.

import { view } from "../engine/ask.ts";
import { loadFeature } from "../engine/features.ts";
import { byId, type IdOf } from "../ui/dom.ts";

const decks = () => loadFeature(import("../decks/list.ts"));

export function setUpTools() {
  onClick("open-cards", async () => (await decks())?.openDecks("menu", handOut));
  onClick("new-game-manage", async () => (await decks())?.openDecks("new-game", handOut));
  onClick("new-game-make", async () => (await decks())?.openNewDeck("new-game", handOut));
  onClick("open-hand-out", () => handOut(view.deck.id));
  onClick("open-records", async () => {
    (await loadFeature(import("../records/records.tsx")))?.openRecords();
  });
  onClick("open-review", async () => {
    (await loadFeature(import("../review/review.tsx"), { python: false }))?.openReview();
  });
  onClick("open-class", async () => {
    (await loadFeature(import("../class/results.ts")))?.openClassResults();
  });
}

async function handOut(deck: string) {
  const sheet = await loadFeature(import("../hand-out/sheet.ts"));
  await sheet?.openHandOut(deck, {
    downloadPackage: async (game, report) =>
      (await loadFeature(import("../course/package.ts")))?.downloadPackage(game, report),
    saveAsFile: async () => (await loadFeature(import("../decks/files.ts")))?.exportDeck(deck),
  });
}

function onClick(id: IdOf<"button">, act: () => unknown) {
  byId(id).addEventListener("click", act);
}
