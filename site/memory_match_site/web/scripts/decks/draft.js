// The deck being edited. It outlives a closed dialog and a reload, so nothing typed is lost.

import { holdPictures, picturesById, read, write } from "../cards/picture-store.js";

/**
 * @typedef {{text: string, picture: string}} Cell
 * @typedef {object} Draft
 * @property {string} title
 * @property {string[]} languages
 * @property {boolean} twins
 * @property {Cell[][]} rows
 * @property {string} [replaces] The key of the stored deck that this is an edit of.
 */

const FORMAT = 1;
const STARTING_ROWS = 4;

/** @returns {Cell[]} */
export function blankRow() {
  return [0, 1].map(() => ({ text: "", picture: "" }));
}

/** @returns {Draft} */
export function blankDraft() {
  const rows = Array.from({ length: STARTING_ROWS }, blankRow);
  return { title: "", languages: ["", ""], twins: false, rows };
}

/** @param {Cell[]} row */
export function isFilled(row) {
  return row.some(({ text, picture }) => text.trim() || picture);
}

/** @param {Draft} draft */
export function pictureIds({ rows }) {
  return [...new Set(rows.flat().map((cell) => cell.picture))].filter(Boolean);
}

/**
 * Add rows after the last filled one, keeping what is there as it plays now.
 * @param {Draft} draft
 * @param {Cell[][]} rows
 * @param {boolean} twins Whether each new row is its first cell twice.
 */
export function addRows(draft, rows, twins) {
  const kept = draft.rows.filter(isFilled);
  /** @param {Cell[]} row */
  const doubled = ([first]) => [first, { ...first }];
  const allTwins = twins && (draft.twins || !kept.length);
  draft.rows = [
    ...(draft.twins && !allTwins ? kept.map(doubled) : kept),
    ...(twins && !allTwins ? rows.map(doubled) : rows),
  ];
  draft.twins = allTwins;
}

/** @returns {Promise<Draft | undefined>} */
export async function unsavedDraft() {
  const kept = await read("draft");
  if (kept?.format !== FORMAT) return undefined;
  holdPictures((await read("draft-pictures")) ?? {});
  return kept.draft;
}

/** @type {Promise<unknown>} */
let keeping = Promise.resolve();

/** @param {Draft} [draft] Undefined forgets it. */
export function keepDraft(draft) {
  keeping = keeping.then(async () => {
    const ids = draft ? pictureIds(draft) : [];
    // Pictures are large, so they are written only if the stored draft, from any tab, has others.
    if ((await read("draft"))?.pictures !== ids.join()) {
      await write("draft-pictures", picturesById(ids));
    }
    await write("draft", draft && { format: FORMAT, draft, pictures: ids.join() });
  });
  return keeping;
}
