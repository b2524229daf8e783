// "Make your own": the form around the list of pairs.

import { stillCard } from "../cards/faces.js";
import { ask, askAndStore, askLater } from "../engine/ask.js";
import { heldPicture, loadPictures } from "../platform/pictures.js";
import { closeDialog, complain, confirmFirst, openDialog, tell } from "../ui/dialogs.js";
import { find, html } from "../ui/dom.js";
import { onFiles } from "../ui/files.js";
import { say } from "../ui/messages.js";
import { addPasted, addPhotos, readPhotos } from "./adding.js";
import {
  blankRow,
  claimDraft,
  forgetDraft,
  isBlank,
  isFilled,
  keepDraft,
  pictureIds,
} from "./draft.js";
import { downloadDeck } from "./files.js";
import { languageOptions } from "./languages.js";
import { fieldsOf, paintRows, placeOfEvent, rowList } from "./rows.js";

/** @import { Cell, Draft, FaceView, SavedDeck } from "../engine/protocol.js" */
/** @typedef {(deck: SavedDeck, stored: boolean) => Promise<void>} OnSaved */

const name = find("#deck-name", HTMLInputElement);
const pasteBox = find("#paste");
const pasteField = find("#paste-field", HTMLTextAreaElement);
const preview = find("#preview", HTMLDetailsElement);
const saveButton = find("#save-deck", HTMLButtonElement);
const languages = [
  .../** @type {NodeListOf<HTMLSelectElement>} */ (document.querySelectorAll("[data-language]")),
];
/** @type {Draft} */
let draft;
/** @type {{message: string, undo: () => void}[]} What has been removed, oldest first. */
let removals = [];
/** Until the player says what a pair is, photos are twins. */
let choseKind = false;

/** @param {Draft} opened */
export async function openEditor(opened) {
  await loadPictures(pictureIds(opened));
  draft = opened;
  removals = [];
  choseKind = false;
  claimDraft(draft);
  paint();
  showPaste(draft.paste !== "");
  openDialog("editor");
}

/** @param {{saved: OnSaved, discarded: (draft: Draft) => unknown, closed: () => unknown}} on */
export function setUpEditor(on) {
  name.addEventListener("input", () => edit(() => (draft.title = name.value)));
  find("#deck-kind").addEventListener("click", () => (choseKind = true));
  find("#deck-kind").addEventListener("change", () => {
    rebuild(() => (draft.twins = find("[value=twins]", HTMLInputElement).checked));
    tell("editor", hiddenCards() ? say("editor-hidden") : "");
  });
  for (const select of languages) {
    select.addEventListener("change", () => {
      rebuild(() => (draft.languages = [languages[0].value, languages[1].value]));
    });
  }
  preview.addEventListener("toggle", paintPreview);
  find("#add-row").addEventListener("click", () => moveOnTo(draft.rows.length));
  find("#discard").addEventListener("click", () => {
    if (isBusy()) return;
    forgetDraft(draft);
    closeDialog("editor");
    if (!isBlank(draft)) on.discarded(draft);
  });
  saveButton.addEventListener("click", () => whileBusy(() => save(on.saved)));
  find("#editor").addEventListener("close", () => on.closed());
  listenToRows();
  listenForPaste();
  listenForPhotos();
}

/** @param {() => unknown} change */
function edit(change) {
  change();
  keepDraft(draft);
  paintPreview();
}

/** An edit that changes more than the field being typed in. @param {() => unknown} [change] */
function rebuild(change = () => {}) {
  edit(change);
  paint();
}

/**
 * @param {string} message
 * @param {() => unknown} change
 * @param {() => unknown} undo
 */
function removeWithUndo(message, change, undo) {
  rebuild(change);
  removals.push({ message, undo });
  offerUndo();
}

function offerUndo() {
  const latest = removals.at(-1);
  if (!latest) return tell("editor", "");
  const run = () => {
    rebuild(removals.pop()?.undo);
    offerUndo();
    find(removals.length ? "#editor .dialog-message button" : "#add-row").focus();
  };
  tell("editor", latest.message, { offer: { label: say("common-undo"), run } });
}

/** @param {() => Promise<void>} work */
async function whileBusy(work) {
  if (isBusy()) return;
  saveButton.setAttribute("aria-disabled", "true");
  await work().finally(() => saveButton.removeAttribute("aria-disabled"));
}

function isBusy() {
  return saveButton.hasAttribute("aria-disabled");
}

function listenToRows() {
  rowList.addEventListener("input", (event) => {
    const { target } = event;
    const place = placeOfEvent(event);
    if (!place || !(target instanceof HTMLInputElement)) return;
    for (const field of fieldsOf(place.row)) field.removeAttribute("aria-invalid");
    edit(() => (draft.rows[place.row][place.side].text = target.value));
  });
  rowList.addEventListener("keydown", (event) => {
    const place = placeOfEvent(event);
    if (event.key !== "Enter" || event.isComposing || place?.action !== "type") return;
    const next = fieldsOf(place.row)[place.side + 1];
    if (next) next.focus();
    else moveOnTo(place.row + 1);
  });
  rowList.addEventListener("click", (event) => {
    const place = placeOfEvent(event);
    if (place?.action === "remove") removeRow(place.row);
    else if (place?.action === "remove-picture") removePicture(place);
    else if (place?.action === "picture") {
      awaitingPicture = draft.rows[place.row][place.side];
      find("#photo-file").click();
    }
  });
}

/** @param {number} row */
function removeRow(row) {
  const cells = draft.rows[row];
  removeWithUndo(
    say("editor-removed-row", { row: row + 1 }),
    () => draft.rows.splice(row, 1),
    () => draft.rows.splice(row, 0, cells),
  );
  moveOnTo(Math.max(0, Math.min(row, draft.rows.length - 1)));
}

/** @param {import("./rows.js").Place} place */
function removePicture({ row, side }) {
  const cell = draft.rows[row][side];
  const { picture } = cell;
  removeWithUndo(
    say("editor-removed-picture", { row: row + 1 }),
    () => (cell.picture = ""),
    () => (cell.picture = picture),
  );
  fieldsOf(row)[side].focus();
}

/** Focus a row, adding it if it is past the end. @param {number} row */
function moveOnTo(row) {
  if (row === draft.rows.length) rebuild(() => draft.rows.push(blankRow()));
  fieldsOf(row)[0].focus();
}

function listenForPaste() {
  const toggle = find("#open-paste");
  pasteField.addEventListener("input", () => edit(() => (draft.paste = pasteField.value)));
  toggle.addEventListener("click", () => {
    showPaste(Boolean(pasteBox.hidden));
    if (!pasteBox.hidden) pasteField.focus();
  });
  find("#add-pasted").addEventListener("click", () => takePasted() && toggle.focus());
  // A list pasted into a single card would otherwise be run together into one line.
  rowList.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    rebuild(() => (draft.paste = [draft.paste, text].filter(Boolean).join("\n")));
    (takePasted() ? toggle : pasteField).focus();
  });
}

/** @param {boolean} shown */
function showPaste(shown) {
  pasteBox.hidden = !shown;
  find("#open-paste").setAttribute("aria-expanded", String(shown));
}

function takePasted() {
  const added = addPasted(draft, JSON.parse(find("#paste-header", HTMLSelectElement).value));
  if (added) rebuild(() => (removals = []));
  showPaste(!added);
  return added;
}

/** @type {Cell | undefined} */
let awaitingPicture;

function listenForPhotos() {
  const picker = find("#photo-files", HTMLInputElement);
  /** Photos take a while, and the editor may be showing another draft by then. */
  const slowly = (/** @type {(target: Draft) => Promise<void>} */ add) =>
    whileBusy(async () => {
      const target = draft;
      await add(target);
      removals = [];
      keepDraft(target);
      paint();
    });
  find("#add-photos").addEventListener("click", () => isBusy() || picker.click());
  onFiles(picker, (files) => slowly((to) => addPhotos(to, files, choseKind && !to.twins)));
  onFiles(find("#photo-file", HTMLInputElement), (files) =>
    slowly(async () => {
      const cell = awaitingPicture;
      const [photo] = await readPhotos(files);
      if (cell && photo) Object.assign(cell, photo, { text: cell.text || photo.text });
    }),
  );
}

function hiddenCards() {
  return ask("count_hidden_cards", { draft })?.answer ?? 0;
}

/** @param {OnSaved} onSaved */
async function save(onSaved) {
  if (draft.paste.trim() && pasteBox.hidden) {
    showPaste(true);
    pasteField.focus();
    return complain("editor", say("editor-paste-waiting"));
  }
  // A list left in view in the paste box was meant to be part of the deck.
  if (draft.paste.trim() && !takePasted()) return;
  const count = hiddenCards();
  const question = say("editor-confirm-twins", { count });
  if (count && !(await confirmFirst(question, say("editor-save-twins")))) return;
  const named = { ...draft, title: draft.title.trim() || name.placeholder };
  const sizes = pictureIds(draft).flatMap((id) => {
    const picture = heldPicture(id);
    return picture ? [[id, picture.bytes.byteLength]] : [];
  });
  const args = { draft: named, pictures: Object.fromEntries(sizes) };
  const reply = await askAndStore("save_deck", args, (message, facts) =>
    facts.storage ? offerFile(named) : markRow(message, Number(facts.place) - 1),
  );
  if (reply) await onSaved(reply.answer, reply.stored);
}

/** @param {Draft} unstored */
function offerFile(unstored) {
  const run = async () => {
    const file = await askLater("export_draft", { draft: unstored });
    if (file) await downloadDeck(file.answer);
  };
  const message = say("editor-storage-full", { title: unstored.title });
  tell("editor", message, { problem: true, offer: { label: say("decks-export"), run } });
}

/**
 * @param {string} message
 * @param {number} row
 */
function markRow(message, row) {
  complain("editor", message);
  const fields = fieldsOf(row);
  for (const field of fields) field.setAttribute("aria-invalid", "true");
  (fields.find((field) => !field.value.trim()) ?? fields[0])?.focus();
}

function paint() {
  find("#editor-title").textContent = say(draft.deck ? "editor-edit-title" : "editor-title");
  name.value = draft.title;
  pasteField.value = draft.paste;
  find(`[value=${draft.twins ? "twins" : "unlike"}]`, HTMLInputElement).checked = true;
  for (const [side, select] of languages.entries()) {
    select.replaceChildren(...languageOptions(draft.languages[side]));
    select.parentElement?.toggleAttribute("hidden", draft.twins && side > 0);
  }
  paintRows(draft);
  paintPreview();
}

function paintPreview() {
  const sides = draft.twins ? [0, 0] : [0, 1];
  const pairs = (preview.open ? draft.rows.filter(isFilled) : []).map((row) => {
    /** @type {FaceView[]} */
    const faces = sides.map((side) => ({
      kind: row[side].picture ? "picture" : "text",
      ...row[side],
      language: draft.languages[side],
    }));
    return html("div", {}, ...faces.map((face) => stillCard("shown", face)));
  });
  find(".preview").replaceChildren(...pairs);
}
