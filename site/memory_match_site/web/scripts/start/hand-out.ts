// Opens Hand out, with the other features that it saves files through. Each loads when first used.

import { loadFeature } from "../engine/features.ts";

export async function handOut(deck: string) {
  const sheet = await loadFeature(import("../hand-out/sheet.ts"));
  await sheet?.openHandOut(deck, {
    downloadPackage: async (game, report) =>
      (await loadFeature(import("../course/package.ts")))?.downloadPackage(game, report),
    saveAsFile: async () => (await loadFeature(import("../decks/files.ts")))?.exportDeck(deck),
  });
}
