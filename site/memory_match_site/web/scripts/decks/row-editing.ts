// What typing, pasting and the buttons in a row do to the draft.

import { askLater } from "../engine/ask.ts";
import type { Draft } from "../generated/protocol.ts";
import { byId } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { blankRow } from "./draft.ts";
import { appendToList, revealList } from "./pasting.ts";
import { pickPicture } from "./picking.ts";
import { openRecording } from "./recording.ts";
import {
  controlAt,
  fieldsOf,
  type Place,
  placeOfEvent,
  rowList,
  touchUpRow,
  turnTo,
} from "./rows.ts";

interface Editor {
  current: () => Draft;
  edit: (change: () => unknown) => void;
  rebuild: (change: () => unknown) => void;
  changeWithUndo: (message: string, change: () => unknown, undo: () => unknown) => void;
  isBusy: () => boolean;
  watchDraft: () => () => boolean;
}

let editor: Editor;
/** The text that is being pasted into a card, while the engine reads it. */
let pasting = "";

export function setUpRowEditing(given: Editor) {
  editor = given;
  rowList.addEventListener("input", (event) => {
    const { target } = event;
    const place = placeOfEvent(event);
    if (!place || !(target instanceof HTMLTextAreaElement)) return;
    editor.edit(() => (editor.current().rows[place.row][place.side].text = target.value));
    touchUpRow(editor.current(), place.row);
  });
  rowList.addEventListener("keydown", (event) => {
    const place = placeOfEvent(event);
    // Shift+Enter starts a new line in the card.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    if (place?.action !== "type") return;
    event.preventDefault();
    if (place.side || editor.current().twins) moveOnTo(place.row + 1);
    else focusCard(place.row, 1);
  });
  rowList.addEventListener("paste", pasteIntoCard);
  byId("add-row").addEventListener("click", () => moveOnTo(editor.current().rows.length));
  rowList.addEventListener("click", (event) => {
    const place = placeOfEvent(event);
    if (place?.action === "remove") removeRow(place.row);
    else if (place?.action === "remove-picture") removePicture(place);
    else if (place?.action === "picture") pickPicture(editor.current().rows[place.row][place.side]);
    else if (place?.action === "sound" && !editor.isBusy()) editSound(place);
  });
}

function removeRow(row: number) {
  const cells = editor.current().rows[row];
  editor.changeWithUndo(
    say("editor-removed-row", { row: row + 1 }),
    () => editor.current().rows.splice(row, 1),
    () => editor.current().rows.splice(row, 0, cells),
  );
  moveOnTo(Math.max(0, Math.min(row, editor.current().rows.length - 1)));
}

function removePicture({ row, side }: Place) {
  const cell = editor.current().rows[row][side];
  const { picture } = cell;
  editor.changeWithUndo(
    say("editor-removed-picture", { row: row + 1 }),
    () => (cell.picture = ""),
    () => (cell.picture = picture),
  );
  focusCard(row, side);
}

async function editSound(place: Place) {
  const cell = editor.current().rows[place.row][place.side];
  const { sound } = cell;
  await openRecording(cell, (changed) => editor.rebuild(() => (cell.sound = changed)));
  if (sound && sound !== cell.sound) {
    const message = say(cell.sound ? "recording-replaced-row" : "recording-removed-row", {
      row: place.row + 1,
    });
    editor.changeWithUndo(
      message,
      () => {},
      () => (cell.sound = sound),
    );
  }
  controlAt(place).focus();
}

/** Focus a row, adding it if it is past the end. */
function moveOnTo(row: number) {
  if (row === editor.current().rows.length)
    editor.rebuild(() => editor.current().rows.push(blankRow()));
  focusCard(row, 0);
}

function focusCard(row: number, side: number) {
  turnTo(editor.current(), row);
  fieldsOf(row)[side].focus();
}

/** Handles a paste of several lines or columns, which would otherwise all land in one card. */
async function pasteIntoCard(event: ClipboardEvent) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const place = placeOfEvent(event);
  if (!place || !/[\t\n]/.test(text.trim())) return;
  event.preventDefault();
  if (text === pasting) return;
  pasting = text;
  const [stillOpen, { updated }] = [editor.watchDraft(), editor.current()];
  const { row, side } = place;
  const beside_cards =
    side === 1 || editor.current().twins || editor.current().rows[row][1].text !== "";
  const reply = await askLater("read_column", { text, row, beside_cards });
  pasting = "";
  if (!reply || !stillOpen()) return;
  // If the player has typed since pasting, the text goes to the paste box, to overwrite nothing.
  const untouched = editor.current().updated === updated;
  if (reply.answer && untouched) return fillDown(place, reply.answer);
  if ((await appendToList(text)) && untouched) revealList();
}

function fillDown({ row, side }: Place, texts: string[]) {
  while (editor.current().rows.length < row + texts.length) editor.current().rows.push(blankRow());
  const cells = texts.map((_, down) => editor.current().rows[row + down][side]);
  const before = cells.map((cell) => cell.text);
  const fill = (wanted: string[]) => () => cells.map((cell, down) => (cell.text = wanted[down]));
  editor.changeWithUndo(say("editor-filled", { count: texts.length }), fill(texts), fill(before));
  focusCard(row, side);
}
