// When a link or a file brings another version of a deck that is here.

import { askAndStore, askLater } from "../engine/ask.js";
import { chooseFirst } from "../ui/dialogs.js";
import { dateAndTime, dotted, say } from "../ui/messages.js";
import { clearNotice, showNotice } from "../ui/notice.js";

/** @import { DeckFile, DeckVersion, Replacement, Resolution } from "../engine/protocol.js" */

/** The notice about the latest link's deck. */
let notice = "";
let waitingForPress = new AbortController();

/**
 * @param {Replacement | null} replaces
 * @returns {Promise<Resolution | undefined>} Undefined if the player cancels.
 */
export async function askWhichToKeep(replaces) {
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

/**
 * The link's own version plays whatever the player decides.
 * @param {{undecided: DeckFile | null}} opened
 */
export function offerToKeep({ undecided: deck }) {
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
 * @param {string} deck Its id.
 * @returns {Promise<string | undefined>} What to tell the player, unless it was refused.
 */
export async function restorePrevious(deck) {
  const restored = await askAndStore("restore_previous_deck", { deck });
  if (!restored) return undefined;
  await askLater("follow_deck", { deck });
  return say("decks-restored", { title: restored.answer.title });
}

/** A page that frames the game can open any link in it, but cannot press. @param {DeckFile} deck */
function keepAtFirstPress(deck) {
  waitingForPress = new AbortController();
  const pressed = () => {
    waitingForPress.abort();
    askAndStore("import_deck", { text: deck.text, pictures: [], resolution: "keep_both" });
  };
  for (const type of ["click", "keydown"]) {
    addEventListener(type, pressed, { capture: true, signal: waitingForPress.signal });
  }
}

/**
 * @param {DeckFile} deck
 * @param {Resolution} resolution
 */
async function keep({ text }, resolution) {
  const kept = (await askAndStore("import_deck", { text, pictures: [], resolution }))?.answer;
  if (kept) await askLater("follow_deck", { deck: kept.id });
  return kept;
}

/**
 * @param {string} message Takes the place of the last one. If it is empty, nothing does.
 * @param {import("../ui/dom.js").Offer} [offer]
 */
function showDeckNotice(message, offer) {
  if (notice) clearNotice(notice);
  notice = message;
  if (message) showNotice(message, offer);
}

/** @param {DeckVersion} version */
function describe({ title, count, edited }) {
  return dotted([title, say("common-pairs", { count }), edited > 0 && dateAndTime(edited)]);
}

/** @param {Replacement} replaces */
function label({ newer }) {
  return say(newer ? "decks-update" : "decks-use-older");
}
