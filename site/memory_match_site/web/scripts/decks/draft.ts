// Keeps the deck being edited as it is typed, so that it outlives a closed dialog or a crash.
// A page writes only under keys that were made for it, so no tab can overwrite another's draft.

import { askAndStore, askLater } from "../engine/ask.ts";
import type { Cell, Draft, ListedDraft } from "../generated/protocol.ts";
import { storeForEngine } from "../platform/storage.ts";

/** The keys that were made for this page since it loaded. */
const ownKeys = new Set<string>();
const loadedAt = Date.now();

/** Starts a draft that edits or copies a deck, or an empty draft if `deck` is null. */
export async function newDraft(deck: string | null) {
  const draft = (await askLater("new_draft", { deck }))?.answer;
  if (draft) ownKeys.add(draft.key);
  return draft;
}

/** A draft from another page moves to a new key, as that page may still be open. */
export async function continueDraft(key: string) {
  const copy = !ownKeys.has(key);
  const draft = (await askLater("read_draft", { key, copy }))?.answer;
  if (!draft || !copy) return draft;
  ownKeys.add(draft.key);
  // If storage is full, the original stays where it is, and the copy can still be edited.
  await askAndStore("move_draft", { key, copy: draft }, () => {});
  return draft;
}

/**
 * Picks this page's own draft, or else one that was last changed before this page loaded. Any other
 * draft is being edited in another tab.
 */
export function draftToContinue(drafts: ListedDraft[]) {
  const own = drafts.find(({ key }) => ownKeys.has(key));
  return own ?? drafts.find(({ updated }) => updated <= loadedAt);
}

export function blankRow(): [Cell, Cell] {
  return [
    { text: "", picture: "", sound: "" },
    { text: "", picture: "", sound: "" },
  ];
}

export function isFilled(row: Cell[]) {
  return row.some(({ text, picture, sound }) => text.trim() || picture || sound);
}

export function isBlank({ title, paste, rows }: Draft) {
  return !title && !paste && !rows.some(isFilled);
}

export function mediaIds({ rows }: Draft) {
  return [...new Set(rows.flat().flatMap((cell) => [cell.picture, cell.sound]))].filter(Boolean);
}

/** The page stores a draft without asking the engine, so that typing stays quick in a long deck. */
export function keepDraft(draft: Draft) {
  if (isBlank(draft)) return forgetDraft(draft);
  draft.updated = Date.now();
  storeForEngine({ key: draft.key, text: JSON.stringify(draft), media: mediaIds(draft) });
}

export function forgetDraft({ key }: Draft) {
  storeForEngine({ key, text: null, media: [] });
}

/** Store an open draft again if another tab has moved it away. */
export async function keepIfMoved(open: () => Draft | false) {
  const listed = open() && (await askLater("list_decks"))?.answer;
  const draft = open();
  if (!listed || !draft || isBlank(draft)) return;
  if (!listed.drafts.some(({ key }) => key === draft.key)) keepDraft(draft);
}
