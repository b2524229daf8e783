// The editor's list of pairs.

import { pictureAddress } from "../platform/pictures.js";
import { find, html, icon } from "../ui/dom.js";
import { say } from "../ui/messages.js";

/** @import { Draft } from "../engine/protocol.js" */
/** @typedef {{row: number, side: number, action: string}} Place */

export const rowList = find("#rows");

/** @param {Draft} draft */
export function paintRows(draft) {
  rowList.replaceChildren(...draft.rows.map((_, row) => rowItem(draft, row)));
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
 * @returns {HTMLInputElement[]}
 */
export function fieldsOf(row) {
  return [...(rowList.children[row]?.querySelectorAll("input") ?? [])];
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
  const { text, picture } = rows[row][side];
  const other = rows[row][1 - side];
  const which = side ? "second" : "first";
  const name = say(picture ? "editor-described" : "editor-card", { row: row + 1, side: which });
  const field = html("input", {
    type: "text",
    value: text,
    dir: "auto",
    lang: languages[side] || null,
    autocomplete: "off",
    autocapitalize: "off",
    enterkeyhint: "next",
    placeholder: picture
      ? say("editor-description-example")
      : (other.picture && other.text) ||
        (!row && say(side ? "editor-second-example" : "editor-first-example")),
    "aria-label": name,
    ...dataOf({ row, side, action: "type" }),
  });
  const label = say(picture ? "editor-remove-picture" : "editor-choose-picture", {
    row: row + 1,
    side: which,
  });
  const control = button(label, { row, side, action: picture ? "remove-picture" : "picture" });
  control.append(icon(picture ? "no-picture" : "picture"));
  const thumbnail = picture ? html("img", { src: pictureAddress(picture), alt: "" }) : null;
  return html("div", { class: "cell" }, thumbnail, field, control);
}

/**
 * @param {string} label
 * @param {Place} place
 */
function button(label, place) {
  const attributes = { type: "button", class: "button round", "aria-label": label, title: label };
  return html("button", { ...attributes, ...dataOf(place) });
}

/** @param {Place} place */
function dataOf({ row, side, action }) {
  return { "data-row": row, "data-side": side, "data-action": action };
}
