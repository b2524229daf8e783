// Filling a draft from pasted text or picked photos.

import { holdPictures } from "../cards/picture-store.js";
import { ask, explain } from "../engine/ask.js";
import { pageData } from "../platform/page-data.js";
import { complain, tell } from "../ui/dialogs.js";
import { say } from "../ui/messages.js";
import { addRows, isFilled } from "./draft.js";
import { PictureProblem, pictureFromFile } from "./pictures.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Cell} Cell */

const MAX_NAMED = 5;

/**
 * @param {Draft} draft
 * @param {string} text
 * @param {boolean | null} header
 * @returns {boolean} Whether anything was added.
 */
export function addPasted(draft, text, header) {
  const { answer: table, refusal } = ask("read_pasted", { text, header });
  if (refusal || !table.rows.length) {
    complain("editor", refusal ? explain(refusal) : say("editor-pasted-nothing"));
    return false;
  }
  /** @type {[number, string, string][]} */
  const rows = table.rows;
  const cells = rows.map(([, ...texts]) => texts.map((text) => ({ text, picture: "" })));
  addRows(draft, cells, table.twins);
  draft.title ||= table.title;
  draft.languages = draft.languages.map((tag, side) => tag || table.languages[side]);
  const report = [
    say(table.twins ? "editor-pasted-twins" : "editor-pasted", { count: rows.length }),
    table.title && say("editor-pasted-title", { title: table.title }),
    table.header.length && say("editor-pasted-header", { labels: table.header.join(", ") }),
  ];
  tell("editor", report.filter(Boolean).join(" "));
  return true;
}

/**
 * @param {Draft} draft
 * @param {File[]} files
 * @param {boolean} named Pair each photo with its name, instead of with itself.
 */
export async function addPhotos(draft, files, named) {
  const max = pageData.limits.pairs;
  if (draft.rows.filter(isFilled).length + files.length > max) {
    return complain("editor", say("refusal-deck-too-large", { max }));
  }
  const rows = (await readPhotos(files)).map((cell) => [cell, { text: cell.text, picture: "" }]);
  if (rows.length) addRows(draft, rows, !named);
}

/**
 * One at a time, so that memory stays flat. Those that fail are named, and the rest kept.
 * @param {File[]} files
 * @returns {Promise<Cell[]>}
 */
export async function readPhotos(files) {
  const cells = [];
  const problems = [];
  for (const [index, file] of files.entries()) {
    tell("editor", say("editor-adding", { number: index + 1, total: files.length }));
    try {
      const data = await pictureFromFile(file);
      const picture = ask("name_picture", { data }).answer;
      holdPictures({ [picture]: data });
      cells.push({ text: file.name.replace(/(?<=.)\.[^.]*$/, ""), picture });
    } catch (error) {
      if (!(error instanceof PictureProblem)) throw error;
      problems.push({ name: file.name, message: error.message });
    }
  }
  const others = problems.slice(MAX_NAMED).map(({ name }) => name);
  const report = [
    say("editor-added", { count: cells.length }),
    ...problems.slice(0, MAX_NAMED).map(({ message }) => message),
  ];
  if (others.length) report.push(say("editor-also-left-out", { names: others.join(", ") }));
  tell("editor", report.join(" "), { problem: problems.length > 0 });
  return cells;
}
