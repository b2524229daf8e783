// Opens Hand out, with the other features that it leads to. Each loads when first used.

import { loadFeature } from "../engine/features.ts";
import type { Preset } from "../hand-out/hand-out.tsx";
import type { Others } from "../hand-out/show-code.tsx";

const others: Others = {
  downloadPackage: async (game, report) =>
    (await loadFeature(import("../course/package.ts")))?.downloadPackage(game, report),
  saveAsFile: async (deck) => (await loadFeature(import("../decks/files.ts")))?.exportDeck(deck),
  openClassBook: async () => (await loadFeature(import("../class/results.ts")))?.openClassResults(),
};

const load = () => loadFeature(import("../hand-out/hand-out.tsx"));

export async function openHandOut(deck: string, preset: Preset = {}) {
  await (await load())?.openHandOut(deck, preset, others);
}

/** Shows the code of a task that was set earlier. */
export async function openTask(task: string) {
  await (await load())?.openTask(task, others);
}
