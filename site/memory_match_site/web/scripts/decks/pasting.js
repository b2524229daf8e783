// The editor's paste box: a list that is typed, pasted or read from a file, until it is added.

import { askLater } from "../engine/ask.js";
import { complain, tell } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { download, onFiles } from "../ui/files.js";
import { say } from "../ui/messages.js";
import { noChoices, previewList, setUpListPreview } from "./list-preview.js";
import { MAX_SHOWN, shortened } from "./long-text.js";

/** @import { Draft } from "../engine/protocol.js" */
/** @typedef {Pick<Draft, "paste" | "choices">} List */

const box = find("#paste");
const field = find("#paste-field", HTMLTextAreaElement);
const toggle = find("#open-paste");

/**
 * @typedef {object} Editor
 * @property {() => Draft} current
 * @property {(list: Partial<List>) => List} changed
 * @property {() => Promise<unknown>} add
 * @property {() => void} remove
 * @property {() => () => boolean} watch Gives a test of whether this draft is still being edited.
 */

/** @type {Editor} */
let on;

/** @param {Editor} editor */
export function setUpPasting(editor) {
  on = editor;
  const picker = find("#list-file", HTMLInputElement);
  setUpListPreview((choices) => on.changed({ choices }));
  field.addEventListener("input", () => {
    const paste = field.value;
    previewList(on.changed(paste.trim() ? { paste } : { paste, choices: noChoices() }));
  });
  find("#editor").addEventListener("beforeinput", takeLongText);
  find("#remove-list").addEventListener("click", () => {
    on.remove();
    toggle.focus();
  });
  find("#save-list").addEventListener("click", () => {
    download(say("list-file"), new Blob([on.current().paste], { type: "text/plain" }));
  });
  toggle.addEventListener("click", () => {
    showBox(Boolean(box.hidden));
    if (!box.hidden) field.focus();
  });
  find("#add-pasted").addEventListener("click", async () => (await on.add()) && toggle.focus());
  find("#choose-list").addEventListener("click", () => picker.click());
  onFiles(picker, async ([file]) => {
    const stillOpen = on.watch();
    const text = await readList(file);
    if (text !== undefined && stillOpen()) await appendToList(text);
  });
}

/**
 * Text that is too long for its field to lay out goes to the list instead, before the field has it.
 * @param {InputEvent} event
 */
async function takeLongText(event) {
  const text = event.data ?? "";
  const inBox = event.target === field;
  if (text.length <= (inBox ? MAX_SHOWN.list : MAX_SHOWN.field)) return;
  event.preventDefault();
  if (inBox && field.readOnly) return;
  const { value, selectionStart, selectionEnd } = field;
  const atCaret = inBox && event.inputType !== "insertFromDrop";
  const taken = await changeList((paste) =>
    // The box may have changed while the engine was awaited.
    atCaret && field.value === value
      ? value.slice(0, selectionStart) + text + value.slice(selectionEnd)
      : joined(paste, text),
  );
  if (taken) revealList();
}

/** Resolves to whether the text was taken. @param {string} text */
export function appendToList(text) {
  return changeList((paste) => joined(paste, text));
}

/**
 * @param {string} paste
 * @param {string} text
 */
function joined(paste, text) {
  return [paste.trimEnd(), text].filter(Boolean).join("\n");
}

/** @param {(paste: string) => string} change */
async function changeList(change) {
  const stillOpen = on.watch();
  const characters = change(on.current().paste).length;
  if (!(await askLater("check_list_length", { characters })) || !stillOpen()) return false;
  tell("editor", "");
  showList(on.changed({ paste: change(on.current().paste) }));
  return true;
}

/** Put a draft's list in the box, which opens if there is one. @param {List} list */
export function showList(list) {
  field.value = shortened(list.paste, MAX_SHOWN.list);
  field.readOnly = list.paste.length > MAX_SHOWN.list;
  find("#long-list").hidden = !field.readOnly;
  previewList(list);
  showBox(list.paste !== "");
}

/** Whether the box was folded away. It is now open. */
export function revealList() {
  const wasHidden = Boolean(box.hidden);
  showBox(true);
  field.focus();
  return wasHidden;
}

/**
 * Move the list into the draft's rows, as the preview shows it.
 * @param {Draft} draft
 * @param {import("../engine/protocol.js").Added} added
 */
export function addList(draft, added) {
  Object.assign(draft, added.draft, { paste: "", choices: noChoices() });
  showList(draft);
  const report = [say("editor-pasted", { count: added.count })];
  if (added.left_out) report.push(say("editor-pasted-left-out", { count: added.left_out }));
  return { count: added.count, report: report.join(" ") };
}

/** @param {boolean} shown */
function showBox(shown) {
  box.hidden = !shown;
  toggle.setAttribute("aria-expanded", String(shown));
}

/** UTF-8, or what a byte-order mark declares. @param {File} file */
async function readList(file) {
  const { name, size } = file;
  if (!(await askLater("check_list_file", { name, size }))) return undefined;
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(file, "utf-8");
  });
  const text = reader.result;
  if (typeof text === "string" && !text.includes("\ufffd") && !text.includes("\0")) return text;
  complain("editor", say("list-not-utf8", { name }));
  return undefined;
}
