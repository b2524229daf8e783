// When a link or a file brings another version of a deck that is here.

import { askAndStore, askLater } from "../engine/ask.ts";
import type { DeckFile, DeckVersion, Replacement, Resolution } from "../generated/protocol.ts";
import { chooseFirst } from "../ui/dialogs.ts";
import type { Offer } from "../ui/dom.ts";
import { dateAndTime, dotted, say } from "../ui/messages.ts";
import { clearNotice, showNotice } from "../ui/notice.ts";

/** The notice about the latest link's deck. */
let notice = "";
let waitingForPress = new AbortController();

/** @returns Undefined if the player cancels. */
export async function askWhichToKeep(
  replaces: Replacement | null,
): Promise<Resolution | undefined> {
  if (!replaces) return "keep_both";
  const { yours, arrived, newer, games_ended } = replaces;
  const lines = [
    say(newer ? "decks-confirm-newer" : "decks-confirm-older", { title: yours.title }),
    say("decks-version-yours", { about: describe(yours) }),
    say("decks-version-arrived", { about: describe(arrived) }),
    games_ended && say("editor-confirm-games", { count: games_ended }),
  ];
  return chooseFirst(lines.filter(Boolean).join("\n"), [
    { value: "keep_both", label: say("decks-keep-both"), look: "" },
    { value: "replace", label: label(replaces), look: newer ? "primary" : "danger" },
  ]);
}

/** The link's own version plays whatever the player decides. */
export function offerToKeep({ undecided: deck }: { undecided: DeckFile | null }) {
  waitingForPress.abort();
  showDeckNotice("");
  if (!deck) return;
  const { replaces } = deck;
  if (!replaces) return keepAtFirstPress(deck);
  const run = async () => {
    const resolution = await askWhichToKeep(replaces);
    const kept = resolution && (await keep(deck, resolution));
    if (!kept) return;
    if (resolution === "keep_both") return showDeckNotice("");
    const undo = async () => showDeckNotice((await restorePrevious(kept.id)) ?? "");
    const message = say("decks-updated", { title: replaces.yours.title });
    showDeckNotice(message, { label: say("common-undo"), run: undo });
  };
  const { title } = replaces.yours;
  const message = say(replaces.newer ? "decks-link-newer" : "decks-link-older", { title });
  showDeckNotice(message, { label: label(replaces), run });
}

/**
 * @param deck Its id.
 * @returns What to tell the player, unless it was refused.
 */
export async function restorePrevious(deck: string): Promise<string | undefined> {
  const restored = await askAndStore("restore_previous_deck", { deck });
  if (!restored) return undefined;
  await askLater("follow_deck", { deck });
  return say("decks-restored", { title: restored.answer.title });
}

/** A page that frames the game can open any link in it, but cannot press. */
function keepAtFirstPress(deck: DeckFile) {
  waitingForPress = new AbortController();
  const pressed = () => {
    waitingForPress.abort();
    askAndStore("import_deck", { text: deck.text, pictures: [], resolution: "keep_both" });
  };
  for (const type of ["click", "keydown"]) {
    addEventListener(type, pressed, { capture: true, signal: waitingForPress.signal });
  }
}

async function keep({ text }: DeckFile, resolution: Resolution) {
  const kept = (await askAndStore("import_deck", { text, pictures: [], resolution }))?.answer;
  if (kept) await askLater("follow_deck", { deck: kept.id });
  return kept;
}

/** @param message Takes the place of the last one. If it is empty, nothing does. */
function showDeckNotice(message: string, offer?: Offer) {
  if (notice) clearNotice(notice);
  notice = message;
  if (message) showNotice(message, offer);
}

function describe({ title, count, edited }: DeckVersion) {
  return dotted([title, say("common-pairs", { count }), edited > 0 && dateAndTime(edited)]);
}

function label({ newer }: Replacement) {
  return say(newer ? "decks-update" : "decks-use-older");
}
