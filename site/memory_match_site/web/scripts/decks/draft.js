// Keeps the deck being edited as it is typed, so that it outlives a closed dialog or a crash.

import { storeForEngine } from "../platform/storage.js";

/** @import { Cell, Draft } from "../engine/protocol.js" */

let claimed = "";
let release = () => {};

/** @returns {[Cell, Cell]} */
export function blankRow() {
  return [
    { text: "", picture: "" },
    { text: "", picture: "" },
  ];
}

/** @param {Cell[]} row */
export function isFilled(row) {
  return row.some(({ text, picture }) => text.trim() || picture);
}

/** @param {Draft} draft */
export function isBlank({ title, paste, rows }) {
  return !title && !paste && !rows.some(isFilled);
}

/** @param {Draft} draft */
export function pictureIds({ rows }) {
  return [...new Set(rows.flat().map((cell) => cell.picture))].filter(Boolean);
}

/** Written here, not by the engine, so that typing stays quick in a long deck. @param {Draft} draft */
export function keepDraft(draft) {
  if (isBlank(draft)) return forgetDraft(draft);
  draft.updated = Date.now();
  storeForEngine({ key: draft.key, text: JSON.stringify(draft), pictures: pictureIds(draft) });
}

/** @param {Draft} draft */
export function forgetDraft({ key }) {
  storeForEngine({ key, text: null, pictures: [] });
}

/** Mark a draft as this tab's, until it opens another or is closed. @param {Draft} draft */
export function claimDraft({ key }) {
  if (key === claimed) return;
  release();
  claimed = key;
  const released = new Promise((resolve) => {
    release = () => resolve(undefined);
  });
  navigator.locks?.request(key, { mode: "shared" }, () => released).catch(() => {});
}

/** The keys of the drafts that other tabs have claimed, where the browser can tell. */
export async function draftsInOtherTabs() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return (locks?.held ?? []).map(({ name }) => name).filter((name) => name !== claimed);
}
