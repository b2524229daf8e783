// The editor's list of pairs, a page at a time, so that a long deck stays quick.

import { mediaAddress } from "../platform/media.js";
import { find, html, icon } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { shortened } from "./long-text.js";

/** @import { Cell, Draft } from "../engine/protocol.js" */
/** @typedef {{row: number, side: number, action: string}} Place */

export const rowList = find("#rows");
const pager = find("#row-page", HTMLSelectElement);
const ROWS_A_PAGE = 100;
const MAX_LINES = 4;
/** The first row of the page that is showing. */
let top = 0;

/** @param {Draft} draft */
export function paintRows(draft) {
  const pages = Math.ceil(draft.rows.length / ROWS_A_PAGE);
  const page = Math.max(0, Math.min(pager.selectedIndex, pages - 1));
  const options = Array.from({ length: pages }, (_, each) => {
    const last = Math.min((each + 1) * ROWS_A_PAGE, draft.rows.length);
    const label = say("editor-page", { first: each * ROWS_A_PAGE + 1, last });
    return html("option", { selected: each === page }, label);
  });
  pager.replaceChildren(...options);
  pager.hidden = pages < 2;
  top = page * ROWS_A_PAGE;
  rowList.style.counterReset = `row ${top}`;
  rowList.replaceChildren(...rowsOnPage(draft).map((_, index) => rowItem(draft, top + index)));
}

/** @param {Draft} draft */
export function rowsOnPage({ rows }) {
  return rows.slice(top, top + ROWS_A_PAGE);
}

/**
 * Show the page that a row is on.
 * @param {Draft} draft
 * @param {number} row
 */
export function turnTo(draft, row) {
  const page = Math.floor(row / ROWS_A_PAGE);
  if (page * ROWS_A_PAGE === top) return;
  pager.selectedIndex = page;
  paintRows(draft);
}

/**
 * After typing in a row, without disturbing the field that has the focus.
 * @param {Draft} draft
 * @param {number} row
 */
export function touchUpRow({ rows }, row) {
  for (const [side, field] of fieldsOf(row).entries()) {
    field.removeAttribute("aria-invalid");
    field.rows = lineCount(field.value);
    field.placeholder = nameCard(rows[row], side) || field.placeholder;
  }
}

/**
 * What an empty card beside a photo will say.
 * @param {Cell[]} cells
 * @param {number} side
 */
export function nameCard([first, second], side) {
  return side && first.picture && !second.picture ? shortened(first.text) : "";
}

/**
 * Which cell and control an event in the list came from.
 * @param {Event} event
 * @returns {Place | undefined}
 */
export function placeOfEvent({ target }) {
  const control = target instanceof Element ? target.closest("[data-action]") : null;
  if (!(control instanceof HTMLElement)) return undefined;
  const { row, side, action = "" } = control.dataset;
  return { row: Number(row), side: Number(side), action };
}

/**
 * @param {number} row
 * @returns {HTMLTextAreaElement[]}
 */
export function fieldsOf(row) {
  return [...(rowList.children[row - top]?.querySelectorAll("textarea") ?? [])];
}

/** @param {Place} place */
export function controlAt({ row, side, action }) {
  return find(`#rows [data-row="${row}"][data-side="${side}"][data-action="${action}"]`);
}

/**
 * @param {Draft} draft
 * @param {number} row
 */
function rowItem(draft, row) {
  const cells = (draft.twins ? [0] : [0, 1]).map((side) => cell(draft, row, side));
  const remove = button(say("editor-remove-row", { row: row + 1 }), {
    row,
    side: 0,
    action: "remove",
  });
  remove.append(icon("close"));
  return html("li", {}, html("div", { class: "cells" }, ...cells), remove);
}

/**
 * @param {Draft} draft
 * @param {number} row
 * @param {number} side
 */
function cell({ rows, languages }, row, side) {
  const { text, picture, sound } = rows[row][side];
  const which = side ? "second" : "first";
  const name = say(picture ? "editor-described" : "editor-card", { row: row + 1, side: which });
  const example = !row && say(side ? "editor-second-example" : "editor-first-example");
  const field = html(
    "textarea",
    {
      rows: lineCount(text),
      dir: "auto",
      lang: languages[side] || null,
      autocomplete: "off",
      autocapitalize: "off",
      enterkeyhint: "next",
      placeholder: picture
        ? say("editor-description-example")
        : nameCard(rows[row], side) || example,
      "aria-label": name,
      ...dataOf({ row, side, action: "type" }),
    },
    shortened(text),
  );
  const label = say(picture ? "editor-remove-picture" : "editor-choose-picture", {
    row: row + 1,
    side: which,
  });
  const control = button(label, { row, side, action: picture ? "remove-picture" : "picture" });
  control.append(icon(picture ? "no-picture" : "picture"));
  const thumbnail = picture ? html("img", { src: mediaAddress(picture), alt: "" }) : null;
  const recording = button(
    say(sound ? "recording-change" : "recording-add", { row: row + 1, side: which }),
    { row, side, action: "sound" },
  );
  recording.append(icon(sound ? "play" : "microphone"));
  recording.toggleAttribute("data-recorded", Boolean(sound));
  return html("div", { class: "cell" }, thumbnail, field, control, recording);
}

/**
 * @param {string} label
 * @param {Place} place
 */
function button(label, place) {
  const attributes = { type: "button", class: "button round", "aria-label": label, title: label };
  return html("button", { ...attributes, ...dataOf(place) });
}

/** @param {string} text */
function lineCount(text) {
  return Math.min(text.split("\n").length, MAX_LINES);
}

/** @param {Place} place */
function dataOf({ row, side, action }) {
  return { "data-row": row, "data-side": side, "data-action": action };
}
