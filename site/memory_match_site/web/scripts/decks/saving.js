// Storing and removing the player's decks: the text through the engine, the pictures here.

import { pictureAddress, picturesById, write } from "../cards/picture-store.js";
import { ask } from "../engine/ask.js";
import { ensureStored } from "../platform/storage.js";
import { pictureIds } from "./draft.js";

/** @typedef {{key: string, id: string, title: string, count: number, own: boolean,
 *   editable: boolean, saved: number}} Listed */

/** @returns {Listed[]} */
export function listDecks() {
  return ask("list_decks").answer;
}

/**
 * Pictures are stored first and the old version is removed last, so a failure loses nothing.
 * @param {import("./draft.js").Draft} draft
 * @returns {Promise<{refusal: import("../engine/types.js").Refusal} | {key: string, stored: boolean}>}
 */
export async function saveDeck(draft) {
  const { answer: id, refusal } = ask("check_deck", { draft });
  if (refusal) return { refusal };
  const lost = draft.rows.findIndex((row) =>
    row.some(({ picture }) => picture && !pictureAddress(picture)),
  );
  if (lost >= 0) return { refusal: { code: "row_picture_missing", facts: { place: lost + 1 } } };
  const ids = pictureIds(draft);
  const picturesStored = !ids.length || (await write(`pictures:${id}`, picturesById(ids)));
  const { answer: key } = ask("save_deck", { draft });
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
  const { answer: unused } = ask("remove_deck", { key, successor });
  if (unused) await write(`pictures:${unused}`, undefined);
}
