// "Make your own": the form around the list of pairs.

import { onChangeElsewhere } from "../engine/ask.ts";
import { askUntilCurrent } from "../engine/current.ts";
import type { Added, Draft, SavedDeck } from "../generated/protocol.ts";
import { loadMedia } from "../platform/media.ts";
import { shortened } from "../text/long-text.ts";
import { closeDialog, complain, isOpen, openDialog, tell } from "../ui/dialogs.ts";
import { byId, find } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { paintAids, setUpAids } from "./aids.ts";
import { cardPreview, previewCards } from "./card-preview.ts";
import {
  blankRow,
  forgetDraft,
  isBlank,
  isFilled,
  keepDraft,
  keepIfMoved,
  mediaIds,
} from "./draft.ts";
import { noChoices } from "./list-preview.ts";
import { addList, revealList, setUpPasting, showList } from "./pasting.ts";
import { setUpPicking } from "./picking.ts";
import { setUpRecording } from "./recording.ts";
import { setUpRowEditing } from "./row-editing.ts";
import { paintRows, turnTo } from "./rows.ts";
import { saveDraft } from "./saving.ts";

type OnSaved = (deck: SavedDeck, stored: boolean) => Promise<void>;

const name = byId("deck-name");
const saveButton = byId("save-deck");
let draft: Draft;
/** What can be undone, oldest first. */
let undoable: { message: string; undo: () => void }[] = [];

/** The draft that picked files are being added to. */
let addingTo: Draft | undefined;
/** The pending request that moves the pasted list into the rows. */
let taking: Promise<boolean | undefined> | undefined;

export async function openEditor(opened: Draft, greeting = "") {
  await loadMedia(mediaIds(opened));
  // If this draft was open before, reuse its object, because Undo and any files still being read
  // refer to that object.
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

export function setUpEditor(on: {
  saved: OnSaved;
  discarded: (draft: Draft) => unknown;
  closed: () => unknown;
}) {
  name.addEventListener("input", () => edit(() => (draft.title = name.value)));
  byId("deck-kind").addEventListener("change", () => {
    rebuild(() => (draft.twins = find("[value=twins]", HTMLInputElement).checked));
    const hides = draft.twins && draft.rows.some(([, second]) => isFilled([second]));
    offerUndo(hides ? say("editor-hidden") : "");
  });
  setUpAids(
    (change) => rebuild(() => change(draft)),
    () => draft,
  );
  cardPreview.addEventListener("toggle", () => previewCards(draft));
  byId("discard").addEventListener("click", () => {
    if (isBusy()) return;
    forgetDraft(draft);
    closeDialog("editor");
    if (draft.updated && !isBlank(draft)) on.discarded(draft);
  });
  saveButton.addEventListener("click", () => whileBusy(() => save(on.saved)));
  byId("editor").addEventListener("close", on.closed);
  onChangeElsewhere(["draft"], () =>
    keepIfMoved(() => isOpen("editor") && !isBusy() && draft.updated > 0 && draft),
  );
  setUpRowEditing({ current: () => draft, edit, rebuild, changeWithUndo, isBusy, watchDraft });
  byId("row-page").addEventListener("change", paint);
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

function edit(change: () => unknown) {
  change();
  keepDraft(draft);
  previewCards(draft);
}

/** Makes an edit and repaints the form, for changes that go beyond the field being typed in. */
function rebuild(change: () => unknown = () => {}) {
  edit(change);
  paint();
}

function changeWithUndo(message: string, change: () => unknown, undo: () => unknown) {
  rebuild(change);
  undoable.push({ message, undo });
  offerUndo();
}

/** Shows `news`, followed by an offer to undo the latest change if there is one. */
function offerUndo(news = "") {
  const latest = undoable.at(-1);
  if (!latest) return tell("editor", news);
  const run = () => {
    rebuild(undoable.pop()?.undo);
    offerUndo();
    (undoable.length ? find("#editor .dialog-message button") : byId("add-row")).focus();
  };
  tell("editor", `${news} ${latest.message}`.trim(), { offer: { label: say("common-undo"), run } });
}

async function whileBusy(work: () => Promise<void>) {
  if (isBusy()) return;
  saveButton.setAttribute("aria-disabled", "true");
  await work().finally(() => saveButton.removeAttribute("aria-disabled"));
}

function isBusy() {
  return saveButton.hasAttribute("aria-disabled");
}

/**
 * Returns a test of whether the current draft is still open, because the player may leave it while
 * the engine is answering. A draft that is being saved counts as open.
 */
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

/** Moves the pasted list into the rows. A second press shares the request of the first. */
function takePasted() {
  const stillOpen = watchDraft();
  taking ??= askUntilCurrent("add_list", { draft }, (list) => stillOpen() && takeRows(list));
  return taking.finally(() => (taking = undefined));
}

function takeRows(list: Added) {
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
  // The earlier undo steps refer to rows that the engine has just replaced.
  undoable = [];
  changeWithUndo(added.report, () => {}, undo);
  return true;
}

/**
 * Adds files to the current draft. Reading them is slow, so another draft may be open by the end.
 */
function addSlowly(add: (target: Draft) => Promise<void>) {
  return whileBusy(async () => {
    const target = draft;
    addingTo = target;
    await add(target).finally(() => (addingTo = undefined));
    undoable = [];
    keepDraft(target);
    paint();
  });
}

async function save(onSaved: OnSaved) {
  if (draft.paste.trim() && revealList()) return complain("editor", say("editor-paste-waiting"));
  // A list left in view in the paste box was meant to be part of the deck.
  if (draft.paste.trim() && !(await takePasted())) return;
  const reply = await saveDraft(draft);
  if (reply) await onSaved(reply.answer, reply.stored);
}

function paint() {
  byId("editor-title").textContent = say(draft.deck ? "editor-edit-title" : "editor-title");
  name.value = shortened(draft.title);
  find(`[value=${draft.twins ? "twins" : "unlike"}]`, HTMLInputElement).checked = true;
  paintAids(draft);
  paintRows(draft);
  previewCards(draft);
}
