// The deck being edited. It outlives a closed dialog and a reload, so nothing typed is lost.

import { holdPictures, picturesById, read, write } from "../cards/picture-store.js";

/** @import { Cell } from "../engine/protocol.js" */
/**
 * `replaces` is the key of the stored deck that this is an edit of.
 * @typedef {import("../engine/protocol.js").Draft & {replaces?: string}} Draft
 */

const FORMAT = 1;
const STARTING_ROWS = 4;

/** @returns {[Cell, Cell]} */
export function blankRow() {
  return [
    { text: "", picture: "" },
    { text: "", picture: "" },
  ];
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

/** The part that the engine knows. @param {Draft} draft */
export function content({ title, languages, twins, rows }) {
  return { title, languages, twins, rows };
}

/** @param {Draft} draft */
export function pictureIds({ rows }) {
  return [...new Set(rows.flat().map((cell) => cell.picture))].filter(Boolean);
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
