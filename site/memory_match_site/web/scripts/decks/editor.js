// "Make your own": the form around the list of pairs.

import { onChangeElsewhere } from "../engine/ask.js";
import { askUntilCurrent } from "../engine/current.js";
import { loadMedia } from "../platform/media.js";
import { closeDialog, complain, isOpen, openDialog, tell } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { paintAids, setUpAids } from "./aids.js";
import { cardPreview, previewCards } from "./card-preview.js";
import {
  blankRow,
  forgetDraft,
  isBlank,
  isFilled,
  keepDraft,
  keepIfMoved,
  mediaIds,
} from "./draft.js";
import { noChoices } from "./list-preview.js";
import { shortened } from "./long-text.js";
import { addList, revealList, setUpPasting, showList } from "./pasting.js";
import { setUpPicking } from "./picking.js";
import { setUpRecording } from "./recording.js";
import { setUpRowEditing } from "./row-editing.js";
import { paintRows, turnTo } from "./rows.js";
import { saveDraft } from "./saving.js";

/** @import { Draft, SavedDeck } from "../engine/protocol.js" */
/** @typedef {(deck: SavedDeck, stored: boolean) => Promise<void>} OnSaved */

const name = find("#deck-name", HTMLInputElement);
const saveButton = find("#save-deck", HTMLButtonElement);
/** @type {Draft} */
let draft;
/** @type {{message: string, undo: () => void}[]} What can be undone, oldest first. */
let undoable = [];

/** The draft that files are being read for. @type {Draft | undefined} */
let addingTo;
/** The list on its way into the rows. @type {Promise<boolean | undefined> | undefined} */
let taking;

/**
 * @param {Draft} opened
 * @param {string} [greeting]
 */
export async function openEditor(opened, greeting = "") {
  await loadMedia(mediaIds(opened));
  // Files on their way, and Undo, both refer to the very object that was open before.
  const same = [addingTo, draft].find(
    (each) => each?.key === opened.key && each.updated === opened.updated,
  );
  if (same !== draft) undoable = [];
  draft = same ?? opened;
  turnTo(draft, 0);
  paint();
  showList(draft);
  openDialog("editor");
  offerUndo(greeting);
}

/** @param {{saved: OnSaved, discarded: (draft: Draft) => unknown, closed: () => unknown}} on */
export function setUpEditor(on) {
  name.addEventListener("input", () => edit(() => (draft.title = name.value)));
  find("#deck-kind").addEventListener("change", () => {
    rebuild(() => (draft.twins = find("[value=twins]", HTMLInputElement).checked));
    const hides = draft.twins && draft.rows.some(([, second]) => isFilled([second]));
    offerUndo(hides ? say("editor-hidden") : "");
  });
  setUpAids(
    (change) => rebuild(() => change(draft)),
    () => draft,
  );
  cardPreview.addEventListener("toggle", () => previewCards(draft));
  find("#discard").addEventListener("click", () => {
    if (isBusy()) return;
    forgetDraft(draft);
    closeDialog("editor");
    if (draft.updated && !isBlank(draft)) on.discarded(draft);
  });
  saveButton.addEventListener("click", () => whileBusy(() => save(on.saved)));
  find("#editor").addEventListener("close", on.closed);
  onChangeElsewhere(["draft"], () =>
    keepIfMoved(() => isOpen("editor") && !isBusy() && draft.updated > 0 && draft),
  );
  setUpRowEditing({ current: () => draft, edit, rebuild, changeWithUndo, isBusy, watchDraft });
  find("#row-page").addEventListener("change", paint);
  setUpPasting({
    changed: (list) => {
      edit(() => Object.assign(draft, list));
      return draft;
    },
    current: () => draft,
    add: takePasted,
    remove: removeList,
    watch: watchDraft,
  });
  setUpPicking({ isBusy, addSlowly });
  setUpRecording();
}

/** @param {() => unknown} change */
function edit(change) {
  change();
  keepDraft(draft);
  previewCards(draft);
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
function changeWithUndo(message, change, undo) {
  rebuild(change);
  undoable.push({ message, undo });
  offerUndo();
}

/** @param {string} [news] To say first. */
function offerUndo(news = "") {
  const latest = undoable.at(-1);
  if (!latest) return tell("editor", news);
  const run = () => {
    rebuild(undoable.pop()?.undo);
    offerUndo();
    find(undoable.length ? "#editor .dialog-message button" : "#add-row").focus();
  };
  tell("editor", `${news} ${latest.message}`.trim(), { offer: { label: say("common-undo"), run } });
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

/** The player may leave this draft while the engine is awaited. One being saved is not left. */
function watchDraft() {
  const watched = draft;
  return () => draft === watched && (isOpen("editor") || isBusy());
}

function removeList() {
  const { paste, choices } = draft;
  const undo = () => {
    draft.paste = [paste, draft.paste].filter(Boolean).join("\n");
    draft.choices = choices;
    showList(draft);
  };
  const remove = () => showList(Object.assign(draft, { paste: "", choices: noChoices() }));
  changeWithUndo(say("editor-removed-list"), remove, undo);
}

/** A second press joins the first. */
function takePasted() {
  const stillOpen = watchDraft();
  taking ??= askUntilCurrent("add_list", { draft }, (list) => stillOpen() && takeRows(list));
  return taking.finally(() => (taking = undefined));
}

/** @param {import("../engine/protocol.js").Added} list */
function takeRows(list) {
  const { paste, choices, twins } = draft;
  const added = addList(draft, list);
  const rows = new Set(draft.rows.slice(-added.count));
  const undo = () => {
    const others = draft.rows.filter((row) => !rows.has(row));
    draft.rows = others.length ? others : [blankRow()];
    Object.assign(draft, { twins, choices });
    draft.paste = [paste, draft.paste].filter(Boolean).join("\n");
    showList(draft);
  };
  // The earlier steps refer to rows that the engine has just replaced.
  undoable = [];
  changeWithUndo(added.report, () => {}, undo);
  return true;
}

/**
 * Files take a while, and the editor may be showing another draft by then.
 * @param {(target: Draft) => Promise<void>} add
 */
function addSlowly(add) {
  return whileBusy(async () => {
    const target = draft;
    addingTo = target;
    await add(target).finally(() => (addingTo = undefined));
    undoable = [];
    keepDraft(target);
    paint();
  });
}

/** @param {OnSaved} onSaved */
async function save(onSaved) {
  if (draft.paste.trim() && revealList()) return complain("editor", say("editor-paste-waiting"));
  // A list left in view in the paste box was meant to be part of the deck.
  if (draft.paste.trim() && !(await takePasted())) return;
  const reply = await saveDraft(draft);
  if (reply) await onSaved(reply.answer, reply.stored);
}

function paint() {
  find("#editor-title").textContent = say(draft.deck ? "editor-edit-title" : "editor-title");
  name.value = shortened(draft.title);
  find(`[value=${draft.twins ? "twins" : "unlike"}]`, HTMLInputElement).checked = true;
  paintAids(draft);
  paintRows(draft);
  previewCards(draft);
}
