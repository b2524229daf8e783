// The Cards dialog: the decks and unsaved drafts on this device, and what can be done with each.

import { askAndStore, askLater, onChangeElsewhere, view } from "../engine/ask.ts";
import type { Draft, ListedDeck, ListedDraft, SavedDeck } from "../generated/protocol.ts";
import { offers } from "../platform/offering.ts";
import { closeDialog, complain, confirmFirst, isOpen, openDialog, tell } from "../ui/dialogs.ts";
import { byId, find, html, type IdOf } from "../ui/dom.ts";
import { onFiles } from "../ui/files.ts";
import { dateAndTime, say } from "../ui/messages.ts";
import { countOnce } from "../ui/presses.ts";
import { continueDraft, draftToContinue, keepDraft, newDraft } from "./draft.ts";
import { openEditor, setUpEditor } from "./editor.ts";
import { exportDeck, importDeck } from "./files.ts";
import { shortened } from "./long-text.ts";
import { restorePrevious } from "./versions.ts";

const list = byId("deck-list");
/** The id of the deck just saved or imported, which goes at the top. */
let first = "";
let resuming = false;
let handOut: (deck: string) => unknown;

setUp();

function setUp() {
  const picker = byId("deck-file");
  byId("make-deck").addEventListener("click", () => edit(null));
  byId("import-deck").addEventListener("click", () => picker.click());
  onFiles(picker, async ([file]) => {
    const imported = await importDeck(file);
    if (imported) await showNew(imported.answer, imported.stored, true);
  });
  setUpEditor({ saved: showNew, discarded: offerUndo, closed: paint });
  onChangeElsewhere(["deck", "draft"], () => isOpen("decks") && !isOpen("editor") && paint());
}

/** Opens the Cards dialog in place of the dialog `from`. */
export async function openDecks(from: IdOf<"dialog">, onHandOut: typeof handOut) {
  handOut = onHandOut;
  first = "";
  await paint();
  closeDialog(from);
  openDialog("decks");
}

export async function openNewDeck(from: IdOf<"dialog">, onHandOut: typeof handOut) {
  await openDecks(from, onHandOut);
  await edit(null);
}

async function paint() {
  const listed = (await askLater("list_decks"))?.answer;
  if (!listed) return;
  const top = listed.decks.filter(({ id }) => id === first);
  const rest = listed.decks.filter(({ id }) => id !== first);
  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren(
    ...top.map(deckItem),
    ...listed.drafts.map(draftItem),
    ...rest.map(deckItem),
  );
  if (hadFocus) (list.querySelector("button") ?? byId("make-deck")).focus();
}

async function showNew({ id, title, beside }: SavedDeck, stored: boolean, imported = false) {
  await askLater("follow_deck", { deck: id });
  first = id;
  await paint();
  closeDialog("editor");
  openDialog("decks");
  find("button", HTMLElement, list).focus();
  // This is not awaited, because some browsers ask the player, who may never answer.
  navigator.storage?.persist?.().catch(() => {});
  if (!stored) complain("decks", say("decks-not-saved", { title }));
  else if (beside) tell("decks", say("decks-saved-beside", { title }));
  else tell("decks", say(imported ? "decks-imported" : "decks-saved", { title }));
}

async function offerUndo(draft: Draft) {
  await paint();
  const run = () => {
    keepDraft(draft);
    tell("decks", "");
    openEditor(draft);
  };
  tell("decks", say("decks-discarded"), { offer: { label: say("common-undo"), run } });
}

function deckItem(deck: ListedDeck) {
  const title = deck.title || say("decks-shapes");
  const about = [
    say("common-pairs", { count: deck.count }),
    deck.edited > 0 && deck.own && dateAndTime(deck.edited),
    deck.id === view.deck.id && say("decks-playing"),
  ];
  const own = [
    button(say("decks-edit"), say("decks-edit-label", { title }), () => edit(deck.id)),
    button(say("decks-export"), say("decks-export-label", { title }), () => exportDeck(deck.id)),
    button(
      say("decks-remove"),
      say("decks-remove-label", { title }),
      () => remove(deck),
      "plain danger",
    ),
  ];
  const copy = button(say("decks-copy"), say("decks-copy-label", { title }), () => open(deck.id));
  const give = button(
    say("decks-hand-out"),
    say("decks-hand-out-label", { title }),
    () => handOut(deck.id),
    deck.id === first ? "primary" : "plain",
  );
  const previous = button(say("decks-previous"), say("decks-previous-label", { title }), () =>
    goBack(deck),
  );
  const more = [
    ...(offers("hand_out") ? [give] : []),
    ...(deck.own ? own : deck.editable ? [copy] : []),
    ...(deck.has_previous ? [previous] : []),
  ];
  const main = button(say("decks-play"), say("decks-play-label", { title }), () => play(deck), "");
  return item(title, about, main, more);
}

function draftItem(draft: ListedDraft) {
  const title = shortened(draft.title) || say("editor-default-name");
  const about = [
    say(draft.deck ? "decks-unsaved-changes" : "decks-draft"),
    draft.count > 0 && say("common-pairs", { count: draft.count }),
    draft.updated > 0 && dateAndTime(draft.updated),
  ];
  const label = say("decks-continue-label", { title });
  const made = item(
    title,
    about,
    button(say("decks-continue"), label, () => resume(draft), ""),
    [],
  );
  made.classList.add("draft");
  return made;
}

function item(title: string, about: (string | false)[], main: Node, more: Node[]) {
  const facts = about.flatMap((fact) => (fact ? [" · ", html("span", {}, fact)] : [])).slice(1);
  const heading = html("h3", {}, html("bdi", {}, title));
  const text = html("div", {}, heading, html("p", { class: "quiet" }, ...facts));
  return html("li", {}, text, main, more.length > 0 && html("div", { class: "buttons" }, ...more));
}

function button(text: string, label: string, act: () => unknown, look = "plain") {
  const made = html(
    "button",
    { type: "button", class: `button ${look}`, "aria-label": label },
    text,
  );
  made.addEventListener("click", act);
  return made;
}

async function play({ id }: ListedDeck) {
  if (await askLater("play_deck", { deck: id })) closeDialog("decks");
}

/**
 * Edits a deck, or a new one if `deck` is null. An unsaved draft of that deck is continued, unless
 * it belongs to another tab.
 */
async function edit(deck: string | null) {
  const drafts = (await askLater("list_decks"))?.answer.drafts ?? [];
  const draft = draftToContinue(drafts.filter((each) => each.deck === deck));
  await (draft ? resume(draft) : open(deck));
}

async function open(deck: string | null) {
  const draft = await newDraft(deck);
  if (draft) await openEditor(draft);
}

async function resume({ key }: ListedDraft) {
  // The first press may move the draft to a new key, so a second press would not find it.
  if (resuming) return;
  resuming = true;
  try {
    const draft = await continueDraft(key);
    if (draft) await openEditor(draft, say("editor-resumed"));
  } finally {
    resuming = false;
  }
}

async function goBack({ id }: ListedDeck) {
  // The two versions change places, so a double tap would put them back.
  countOnce();
  const message = await restorePrevious(id);
  first = id;
  await paint();
  if (message) tell("decks", message);
}

async function remove({ id, title }: ListedDeck) {
  if (!(await confirmFirst(say("decks-confirm-remove", { title }), say("decks-remove")))) return;
  if (!(await askAndStore("remove_deck", { deck: id }))) return;
  await askLater("follow_deck", { deck: id });
  await paint();
  byId("make-deck").focus();
  tell("decks", say("decks-removed", { title }));
}
