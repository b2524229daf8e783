// Handles a link or a file that brings another version of a deck already on this device.

import { askAndStore, askLater, onChange } from "../engine/ask.ts";
import type { DeckFile, DeckVersion, Replacement, Resolution } from "../generated/protocol.ts";
import { chooseFirst } from "../ui/components/confirm.tsx";
import type { Offer } from "../ui/dom.ts";
import { dateAndTime, dotted, say } from "../ui/messages.ts";
import { clearNotice, showNotice } from "../ui/notice.ts";

/** What is being offered about the latest link's deck. */
const offered: {
  /** The deck that the notice is about, and whether it has replaced the copy here. */
  about?: { deck: DeckFile; replaced: boolean };
  notice: string;
  waitingForPress: AbortController;
} = { notice: "", waitingForPress: new AbortController() };

onChange(["deck"], followStoredCopy);

/** Resolves to undefined if the player cancels. */
export async function askWhichToKeep(
  replaces: Replacement | null,
): Promise<Resolution | undefined> {
  if (!replaces) return "keep_both";
  const { yours, arrived, newer, games_ended } = replaces;
  const lines = [
    say(newer ? "decks-confirm-newer" : "decks-confirm-older", { title: yours.title }),
    [say("decks-version-yours", { about: describe(yours) }), ...ownPairs(yours)].join("\n"),
    [say("decks-version-arrived", { about: describe(arrived) }), ...ownPairs(arrived)].join("\n"),
    games_ended && say("editor-confirm-games", { count: games_ended }),
  ];
  return chooseFirst(lines.filter(Boolean).join("\n\n"), [
    { value: "keep_both", label: say("decks-keep-both") },
    { value: "replace", label: label(replaces), look: newer ? "primary" : "danger" },
  ]);
}

/** Offers to store a link's deck. The link's own version is played whatever the player decides. */
export function offerToKeep({ undecided: deck }: { undecided: DeckFile | null }) {
  offered.waitingForPress.abort();
  withdrawOffer();
  if (deck?.replaces) offerUpdate(deck, deck.replaces);
  else if (deck) keepAtFirstPress(deck);
}

function offerUpdate(deck: DeckFile, replaces: Replacement) {
  offered.about = { deck, replaced: false };
  const { title } = replaces.yours;
  const run = async () => {
    const resolution = await askWhichToKeep(replaces);
    const kept = resolution && (await keep(deck, resolution));
    if (!kept) return;
    if (resolution === "keep_both") return withdrawOffer();
    offered.about = { deck, replaced: true };
    const undo = async () => {
      withdrawOffer();
      showDeckNotice((await restorePrevious(kept.id)) ?? "");
    };
    showDeckNotice(say("decks-updated", { title }), { label: say("common-undo"), run: undo });
  };
  const message = say(replaces.newer ? "decks-link-newer" : "decks-link-older", { title });
  showDeckNotice(message, { label: label(replaces), run });
}

/** The stored copy may be edited, deleted or put back while a notice about it is showing. */
async function followStoredCopy() {
  const { about } = offered;
  const now = about && (await askLater("read_deck_file", { text: about.deck.text }))?.answer;
  if (!now || offered.about !== about) return;
  const { replaces } = now;
  if (about.replaced) {
    if (replaces) withdrawOffer();
  } else if (!replaces) {
    withdrawOffer();
  } else if (JSON.stringify(replaces) !== JSON.stringify(about.deck.replaces)) {
    offerUpdate(now, replaces);
  }
}

function withdrawOffer() {
  offered.about = undefined;
  showDeckNotice("");
}

/**
 * Restores the previous version of the deck with this id. Resolves to a message for the player, or
 * to undefined if the engine refuses.
 */
export async function restorePrevious(deck: string): Promise<string | undefined> {
  const restored = await askAndStore("restore_previous_deck", { deck });
  if (!restored) return undefined;
  await askLater("follow_deck", { deck });
  return say("decks-restored", { title: restored.answer.title });
}

/**
 * Stores a link's deck only after a press. A page that embeds the game can open any link in it, but
 * cannot press, so it cannot fill the device with decks.
 */
function keepAtFirstPress(deck: DeckFile) {
  const waitingForPress = new AbortController();
  offered.waitingForPress = waitingForPress;
  const pressed = () => {
    waitingForPress.abort();
    askAndStore("import_deck", { text: deck.text, media: [], resolution: "keep_both" });
  };
  for (const type of ["click", "keydown"]) {
    addEventListener(type, pressed, { capture: true, signal: waitingForPress.signal });
  }
}

async function keep({ text }: DeckFile, resolution: Resolution) {
  const kept = (await askAndStore("import_deck", { text, media: [], resolution }))?.answer;
  if (kept) await askLater("follow_deck", { deck: kept.id });
  return kept;
}

/** Replaces the last notice about a deck. An empty message just removes that notice. */
function showDeckNotice(message: string, offer?: Offer) {
  if (offered.notice) clearNotice(offered.notice);
  offered.notice = message;
  if (message) showNotice(message, offer);
}

function describe({ title, count, edited }: DeckVersion) {
  return dotted([title, say("common-pairs", { count }), edited > 0 && dateAndTime(edited)]);
}

/** A few of the pairs that only this version has, so that the difference can be seen. */
function ownPairs({ only_here }: DeckVersion) {
  return only_here.map((cards) => `• ${dotted([...new Set(cards)])}`);
}

function label({ newer }: Replacement) {
  return say(newer ? "decks-update" : "decks-use-older");
}
