// Keeps the deck being edited as it is typed, so that it outlives a closed dialog or a crash.
// A page writes only under keys that were made for it, so no tab can overwrite another's draft.

import { askAndStore, askLater } from "../engine/ask.js";
import { storeForEngine } from "../platform/storage.js";

/** @import { Cell, Draft, ListedDraft } from "../engine/protocol.js" */

/** @type {Set<string>} The keys that were made for this page since it loaded. */
const ownKeys = new Set();
const loadedAt = Date.now();

/** @param {string | null} deck The one to edit or copy, or null for a new one. */
export async function newDraft(deck) {
  const draft = (await askLater("new_draft", { deck }))?.answer;
  if (draft) ownKeys.add(draft.key);
  return draft;
}

/** A draft from another page moves to a new key, as that page may still be open. @param {string} key */
export async function continueDraft(key) {
  const copy = !ownKeys.has(key);
  const draft = (await askLater("read_draft", { key, copy }))?.answer;
  if (!draft || !copy) return draft;
  ownKeys.add(draft.key);
  // If storage is full, the original stays where it is, and the copy can still be edited.
  await askAndStore("move_draft", { key, copy: draft }, () => {});
  return draft;
}

/**
 * This page's own draft, or else one that was left before it loaded. Any other is another tab's.
 * @param {ListedDraft[]} drafts
 */
export function draftToContinue(drafts) {
  const own = drafts.find(({ key }) => ownKeys.has(key));
  return own ?? drafts.find(({ updated }) => updated <= loadedAt);
}

/** @returns {[Cell, Cell]} */
export function blankRow() {
  return [
    { text: "", picture: "", sound: "" },
    { text: "", picture: "", sound: "" },
  ];
}

/** @param {Cell[]} row */
export function isFilled(row) {
  return row.some(({ text, picture, sound }) => text.trim() || picture || sound);
}

/** @param {Draft} draft */
export function isBlank({ title, paste, rows }) {
  return !title && !paste && !rows.some(isFilled);
}

/** @param {Draft} draft */
export function mediaIds({ rows }) {
  return [...new Set(rows.flat().flatMap((cell) => [cell.picture, cell.sound]))].filter(Boolean);
}

/** Written here, not by the engine, so that typing stays quick in a long deck. @param {Draft} draft */
export function keepDraft(draft) {
  if (isBlank(draft)) return forgetDraft(draft);
  draft.updated = Date.now();
  storeForEngine({ key: draft.key, text: JSON.stringify(draft), pictures: mediaIds(draft) });
}

/** @param {Draft} draft */
export function forgetDraft({ key }) {
  storeForEngine({ key, text: null, pictures: [] });
}

/** Store an open draft again if another tab has moved it away. @param {() => Draft | false} open */
export async function keepIfMoved(open) {
  const listed = open() && (await askLater("list_decks"))?.answer;
  const draft = open();
  if (!listed || !draft || isBlank(draft)) return;
  if (!listed.drafts.some(({ key }) => key === draft.key)) keepDraft(draft);
}
