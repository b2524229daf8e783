// What Cards does to a deck, and what it then tells the player. The file code loads on use.

import { askAndStore, askLater } from "../engine/ask.ts";
import { loadFeature } from "../engine/features.ts";
import type { ListedDeck, SavedDeck } from "../generated/protocol.ts";
import { confirmFirst } from "../ui/components/confirm.tsx";
import type { Status } from "../ui/dialogs.ts";
import { say } from "../ui/messages.ts";

const files = () => loadFeature(import("./files.ts"));

export async function saveAsFile(deck: string) {
  await (await files())?.exportDeck(deck);
}

export async function importFile(file: File) {
  return (await files())?.importDeck(file);
}

/** Asks first, and resolves to whether the deck was deleted. */
export async function removeDeck({ id, title }: ListedDeck) {
  const sure = await confirmFirst(say("decks-confirm-remove", { title }), say("decks-remove"));
  if (!sure || !(await askAndStore("remove_deck", { deck: id }))) return false;
  await askLater("follow_deck", { deck: id });
  return true;
}

/** What to say about a deck that was just saved or imported. */
export function newsOf(
  { id, title, beside }: SavedDeck,
  stored: boolean,
  imported = false,
): Status {
  const offer = { label: say("decks-export"), run: () => saveAsFile(id) };
  if (!stored) return { message: say("decks-not-saved", { title }), problem: true, offer };
  if (beside) return { message: say("decks-saved-beside", { title }) };
  if (imported) return { message: say("decks-imported", { title }) };
  return { message: say("decks-saved", { title }), offer };
}
