// The editor's list of pairs, a page at a time, so that a long deck stays quick.

import type { Cell, Draft } from "../generated/protocol.ts";
import { mediaAddress } from "../platform/media.ts";
import { shortened } from "../text/long-text.ts";
import { byId, find, html, icon } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";

export type Place = { row: number; side: number; action: string };

export const rowList = byId("rows");
const pager = byId("row-page");
const ROWS_A_PAGE = 100;
const MAX_LINES = 4;
/** The first row of the page that is showing. */
let top = 0;

export function paintRows(draft: Draft) {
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

export function rowsOnPage({ rows }: Draft) {
  return rows.slice(top, top + ROWS_A_PAGE);
}

/** Show the page that a row is on. */
export function turnTo(draft: Draft, row: number) {
  const page = Math.floor(row / ROWS_A_PAGE);
  if (page * ROWS_A_PAGE === top) return;
  pager.selectedIndex = page;
  paintRows(draft);
}

/** Updates a row after typing. Repainting it would disturb the field that has the focus. */
export function touchUpRow({ rows }: Draft, row: number) {
  for (const [side, field] of fieldsOf(row).entries()) {
    field.removeAttribute("aria-invalid");
    field.rows = lineCount(field.value);
    field.placeholder = nameCard(rows[row], side) || field.placeholder;
  }
}

/** What an empty card beside a photo will say. */
export function nameCard([first, second]: Cell[], side: number) {
  return side && first.picture && !second.picture ? shortened(first.text) : "";
}

/** Which cell and control an event in the list came from. */
export function placeOfEvent({ target }: Event): Place | undefined {
  const control = target instanceof Element ? target.closest("[data-action]") : null;
  if (!(control instanceof HTMLElement)) return undefined;
  const { row, side, action = "" } = control.dataset;
  return { row: Number(row), side: Number(side), action };
}

export function fieldsOf(row: number): HTMLTextAreaElement[] {
  return [...(rowList.children[row - top]?.querySelectorAll("textarea") ?? [])];
}

export function controlAt({ row, side, action }: Place) {
  return find(`#rows [data-row="${row}"][data-side="${side}"][data-action="${action}"]`);
}

function rowItem(draft: Draft, row: number) {
  const cells = (draft.twins ? [0] : [0, 1]).map((side) => cell(draft, row, side));
  const remove = button(say("editor-remove-row", { row: row + 1 }), {
    row,
    side: 0,
    action: "remove",
  });
  remove.append(icon("close"));
  return html("li", {}, html("div", { class: "cells" }, ...cells), remove);
}

function cell({ rows, languages }: Draft, row: number, side: number) {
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

function button(label: string, place: Place) {
  const attributes = { type: "button", class: "button round", "aria-label": label, title: label };
  return html("button", { ...attributes, ...dataOf(place) });
}

function lineCount(text: string) {
  return Math.min(text.split("\n").length, MAX_LINES);
}

function dataOf({ row, side, action }: Place) {
  return { "data-row": row, "data-side": side, "data-action": action };
}
