// The editor's paste box: a list that is typed, pasted or read from a file, until it is added.

import { askLater } from "../engine/ask.ts";
import type { Added, Draft } from "../generated/protocol.ts";
import { MAX_SHOWN, shortened } from "../text/long-text.ts";
import { complain, tell } from "../ui/dialogs.ts";
import { byId } from "../ui/dom.ts";
import { download, onFiles } from "../ui/files.ts";
import { say } from "../ui/messages.ts";
import { noChoices, previewList, setUpListPreview } from "./list-preview.ts";

type List = Pick<Draft, "paste" | "choices">;

const box = byId("paste");
const field = byId("paste-field");
const toggle = byId("open-paste");

interface Editor {
  current: () => Draft;
  changed: (list: Partial<List>) => List;
  add: () => Promise<unknown>;
  remove: () => void;
  /** Returns a test of whether the current draft is still being edited. */
  watch: () => () => boolean;
}

let on: Editor;

export function setUpPasting(editor: Editor) {
  on = editor;
  const picker = byId("list-file");
  setUpListPreview((choices) => on.changed({ choices }));
  field.addEventListener("input", () => {
    const paste = field.value;
    previewList(on.changed(paste.trim() ? { paste } : { paste, choices: noChoices() }));
  });
  byId("editor").addEventListener("beforeinput", takeLongText);
  byId("remove-list").addEventListener("click", () => {
    on.remove();
    toggle.focus();
  });
  byId("save-list").addEventListener("click", () => {
    download(say("list-file"), new Blob([on.current().paste], { type: "text/plain" }));
  });
  toggle.addEventListener("click", () => {
    showBox(Boolean(box.hidden));
    if (!box.hidden) field.focus();
  });
  byId("add-pasted").addEventListener("click", async () => (await on.add()) && toggle.focus());
  byId("choose-list").addEventListener("click", () => picker.click());
  onFiles(picker, async ([file]) => {
    const stillOpen = on.watch();
    const text = await readList(file);
    if (text !== undefined && stillOpen()) await appendToList(text);
  });
}

/** Intercepts text that is too long for its field to lay out, and adds it to the pasted list. */
async function takeLongText(event: InputEvent) {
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

/** Resolves to whether the text was taken. */
export function appendToList(text: string) {
  return changeList((paste) => joined(paste, text));
}

function joined(paste: string, text: string) {
  return [paste.trimEnd(), text].filter(Boolean).join("\n");
}

async function changeList(change: (paste: string) => string) {
  const stillOpen = on.watch();
  const characters = change(on.current().paste).length;
  if (!(await askLater("check_list_length", { characters })) || !stillOpen()) return false;
  tell("editor", "");
  showList(on.changed({ paste: change(on.current().paste) }));
  return true;
}

/** Put a draft's list in the box, which opens if there is one. */
export function showList(list: List) {
  field.value = shortened(list.paste, MAX_SHOWN.list);
  field.readOnly = list.paste.length > MAX_SHOWN.list;
  byId("long-list").hidden = !field.readOnly;
  previewList(list);
  showBox(list.paste !== "");
}

/** Opens and focuses the paste box, and returns whether it had been hidden. */
export function revealList() {
  const wasHidden = Boolean(box.hidden);
  showBox(true);
  field.focus();
  return wasHidden;
}

/** Move the list into the draft's rows, as the preview shows it. */
export function addList(draft: Draft, added: Added) {
  Object.assign(draft, added.draft, { paste: "", choices: noChoices() });
  showList(draft);
  const report = [say("editor-pasted", { count: added.count })];
  if (added.left_out) report.push(say("editor-pasted-left-out", { count: added.left_out }));
  return { count: added.count, report: report.join(" ") };
}

function showBox(shown: boolean) {
  box.hidden = !shown;
  toggle.setAttribute("aria-expanded", String(shown));
}

/** Reads a file as UTF-8, unless a byte-order mark declares another encoding. */
async function readList(file: File) {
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
