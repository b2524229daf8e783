// "Make your own": the form around the list of pairs.

import { stillCard } from "../cards/faces.js";
import { closeDialog, complain, confirmFirst, openDialog, tell } from "../ui/dialogs.js";
import { find, html } from "../ui/dom.js";
import { onFiles } from "../ui/files.js";
import { say } from "../ui/messages.js";
import { addPasted, addPhotos, readPhotos } from "./adding.js";
import { blankDraft, blankRow, isFilled, keepDraft, unsavedDraft } from "./draft.js";
import { fieldsOf, paintRows, placeOfEvent, rowList } from "./rows.js";
import { saveDeck } from "./saving.js";

/** @typedef {import("./draft.js").Draft} Draft */

const name = find("#deck-name", HTMLInputElement);
const pasteField = find("#paste-field", HTMLTextAreaElement);
const preview = find("#preview", HTMLDetailsElement);
const saveButton = find("#save-deck", HTMLButtonElement);
const languages = [
  .../** @type {NodeListOf<HTMLSelectElement>} */ (document.querySelectorAll("[data-language]")),
];
let draft = blankDraft();
let unsaved = false;
/** Until the player says what a pair is, photos are twins. */
let choseKind = false;

/** @param {Draft} [wanted] A stored deck to edit. Otherwise, carry on with any unsaved one. */
export async function openEditor(wanted) {
  const kept = unsaved ? draft : await unsavedDraft();
  // An unsaved edit carries on only under Edit, so that no deck is replaced by surprise.
  const resumes = wanted ? wanted.replaces && wanted.replaces === kept?.replaces : !kept?.replaces;
  if (!resumes && kept?.rows.some(isFilled)) {
    const question = say("editor-confirm-replace", { title: kept.title || name.placeholder });
    if (!(await confirmFirst(question, say("editor-discard")))) return;
  }
  if (!resumes) keepDraft();
  choseKind = false;
  unsaved = Boolean(resumes && kept);
  draft = (resumes && kept) || wanted || blankDraft();
  paint();
  openDialog("editor");
  if (draft.replaces) tell("editor", say("editor-afresh"));
}

/** @param {(key: string, stored: boolean) => void} onSaved */
export function setUpEditor(onSaved) {
  name.addEventListener("input", () => edit(() => (draft.title = name.value)));
  find("#deck-kind").addEventListener("click", () => (choseKind = true));
  find("#deck-kind").addEventListener("change", () => {
    rebuild(() => (draft.twins = find("[value=twins]", HTMLInputElement).checked));
  });
  for (const select of languages) {
    select.addEventListener("change", () => {
      rebuild(() => (draft.languages = [languages[0].value, languages[1].value]));
    });
  }
  preview.addEventListener("toggle", paintPreview);
  find("#add-row").addEventListener("click", () => moveOnTo(draft.rows.length));
  find("#start-over").addEventListener("click", async () => {
    if (!(await confirmFirst(say("editor-confirm-start-over"), say("editor-discard")))) return;
    rebuild(() => (draft = blankDraft()));
    tell("editor", "");
  });
  saveButton.addEventListener("click", () => whileBusy(() => save(onSaved)));
  listenToRows();
  listenForPaste();
  listenForPhotos();
}

/** @param {() => unknown} change */
function edit(change) {
  change();
  unsaved = true;
  keepDraft(draft);
  paintPreview();
}

/** An edit that changes more than the field being typed in. @param {() => unknown} [change] */
function rebuild(change = () => {}) {
  edit(change);
  paint();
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
    if (place?.action === "remove") {
      rebuild(() => draft.rows.splice(place.row, 1));
      moveOnTo(Math.max(0, Math.min(place.row, draft.rows.length - 1)));
    } else if (place?.action === "picture") {
      togglePicture(place);
    }
  });
}

/** Focus a row, adding it if it is past the end. @param {number} row */
function moveOnTo(row) {
  if (row === draft.rows.length) rebuild(() => draft.rows.push(blankRow()));
  fieldsOf(row)[0].focus();
}

function listenForPaste() {
  const toggle = find("#open-paste");
  /** @param {boolean} shown */
  const show = (shown) => {
    find("#paste").hidden = !shown;
    toggle.setAttribute("aria-expanded", String(shown));
    (shown ? pasteField : toggle).focus();
  };
  toggle.addEventListener("click", () => show(toggle.getAttribute("aria-expanded") !== "true"));
  find("#add-pasted").addEventListener("click", () => {
    if (takePasted()) show(false);
  });
  // A list pasted into a single card would otherwise be run together into one line.
  rowList.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    pasteField.value = [pasteField.value, text].filter(Boolean).join("\n");
    show(!takePasted());
  });
}

function takePasted() {
  const header = JSON.parse(find("#paste-header", HTMLSelectElement).value);
  if (!addPasted(draft, pasteField.value, header)) return false;
  pasteField.value = "";
  rebuild();
  return true;
}

/** @type {import("../engine/protocol.js").Cell | undefined} */
let awaitingPicture;

function listenForPhotos() {
  const picker = find("#photo-files", HTMLInputElement);
  find("#add-photos").addEventListener("click", () => isBusy() || picker.click());
  onFiles(picker, (files) =>
    whileBusy(() => addPhotos(draft, files, choseKind && !draft.twins).then(() => rebuild())),
  );
  onFiles(find("#photo-file", HTMLInputElement), async (files) => {
    const cell = awaitingPicture;
    const [photo] = await readPhotos(files);
    if (cell && photo) rebuild(() => Object.assign(cell, photo, { text: cell.text || photo.text }));
  });
}

/** @param {import("./rows.js").Place} place */
function togglePicture({ row, side }) {
  const cell = draft.rows[row][side];
  awaitingPicture = cell;
  if (!cell.picture) return find("#photo-file").click();
  rebuild(() => (cell.picture = ""));
  fieldsOf(row)[side].focus();
}

/** @param {(key: string, stored: boolean) => void} onSaved */
async function save(onSaved) {
  // A list left in the paste box was meant to be part of the deck.
  if (pasteField.value.trim() && !takePasted()) return;
  const saved = await saveDeck(
    { ...draft, title: draft.title.trim() || name.placeholder },
    markRow,
  );
  if (!saved) return;
  unsaved = !saved.stored;
  if (saved.stored) await keepDraft();
  closeDialog("editor");
  onSaved(saved.key, saved.stored);
}

/** @type {import("../engine/ask.js").OnRefusal} */
function markRow(message, facts) {
  complain("editor", message);
  const fields = fieldsOf(Number(facts.place) - 1);
  for (const field of fields) field.setAttribute("aria-invalid", "true");
  (fields.find((field) => !field.value.trim()) ?? fields[0])?.focus();
}

function paint() {
  find("#editor-title").textContent = say(draft.replaces ? "editor-edit-title" : "editor-title");
  name.value = draft.title;
  find(`[value=${draft.twins ? "twins" : "unlike"}]`, HTMLInputElement).checked = true;
  for (const [side, select] of languages.entries()) {
    select.replaceChildren(...languageOptions(draft.languages[side]));
    select.parentElement?.toggleAttribute("hidden", draft.twins && side > 0);
  }
  paintRows(draft);
  paintPreview();
}

/** @param {string} chosen */
function languageOptions(chosen) {
  const names = new Intl.DisplayNames(document.documentElement.lang, { type: "language" });
  /** @param {string} tag */
  const nameOf = (tag) =>
    names.of(tag.split("-")[0]) + tag.replace(/^[^-]*-?(.*)/, " $1").trimEnd();
  const tags = [...new Set([...say("editor-language-codes").split(" "), chosen])].filter(Boolean);
  tags.sort((first, second) => nameOf(first).localeCompare(nameOf(second)));
  return ["", ...tags].map((tag) => {
    const label = tag ? nameOf(tag) : say("editor-no-language");
    return html("option", { value: tag, selected: tag === chosen }, label);
  });
}

function paintPreview() {
  const sides = draft.twins ? [0, 0] : [0, 1];
  const pairs = (preview.open ? draft.rows.filter(isFilled) : []).map((row) => {
    /** @type {import("../engine/protocol.js").FaceView[]} */
    const faces = sides.map((side) => ({
      kind: row[side].picture ? "picture" : "text",
      ...row[side],
      language: draft.languages[side],
    }));
    return html("div", {}, ...faces.map((face) => stillCard("shown", face)));
  });
  find(".preview").replaceChildren(...pairs);
}
