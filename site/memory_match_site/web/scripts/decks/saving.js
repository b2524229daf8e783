// Storing and removing the player's decks: the text through the engine, the pictures here.

import { pictureAddress, picturesById, write } from "../cards/picture-store.js";
import { ask } from "../engine/ask.js";
import { ensureStored } from "../platform/storage.js";
import { content, pictureIds } from "./draft.js";

/**
 * Pictures are stored first and the old version is removed last, so a failure loses nothing.
 * @param {import("./draft.js").Draft} draft
 * @param {import("../engine/ask.js").OnRefusal} [onRefusal]
 */
export async function saveDeck(draft, onRefusal) {
  const ids = pictureIds(draft);
  const pictures = ids.filter(pictureAddress);
  const id = ask("check_deck", { draft: content(draft), pictures }, onRefusal)?.answer;
  if (!id) return undefined;
  const picturesStored = !ids.length || (await write(`pictures:${id}`, picturesById(ids)));
  const key = ask("save_deck", { draft: content(draft) })?.answer;
  if (!key) return undefined;
  const stored = picturesStored && ensureStored(key);
  if (stored && draft.replaces && draft.replaces !== key) await removeDeck(draft.replaces, key);
  // Not awaited: some browsers ask the player, who may never answer.
  navigator.storage?.persist?.().catch(() => {});
  return { key, stored };
}

/**
 * @param {string} key
 * @param {string} [successor] The deck that takes its place.
 */
export async function removeDeck(key, successor) {
  const removed = ask("remove_deck", { key, successor });
  if (removed?.answer) await write(`pictures:${removed.answer}`, undefined);
  return Boolean(removed);
}
