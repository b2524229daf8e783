// From a draft to a stored deck: what to ask first, and what to show when it is refused.

import { askAndStore, askLater, type OnRefusal } from "../engine/ask.ts";
import type { Draft, Losses } from "../generated/protocol.ts";
import { downloadDeck } from "../media/deck-download.ts";
import { heldMedia } from "../platform/media.ts";
import { confirmFirst } from "../ui/components/confirm.tsx";
import { complain, tell } from "../ui/dialogs.ts";
import { say } from "../ui/messages.ts";
import { mediaIds } from "./draft.ts";
import { fieldsOf, turnTo } from "./rows.ts";

/** Resolves to the engine's reply, or to undefined if the deck was not saved. */
export async function saveDraft(draft: Draft) {
  const named = () => ({ ...draft, title: draft.title.trim() || say("editor-default-name") });
  const onRefusal: OnRefusal = (message, facts) =>
    facts.storage ? offerFile(named()) : markRow(draft, message, Number(facts.place) - 1);
  const losses = (await askLater("losses", { draft: named() }, onRefusal))?.answer;
  if (!losses || !(await accepts(losses))) return undefined;
  // These getters run when the request is sent, so anything typed while it waits is saved too.
  const args = {
    get draft() {
      return named();
    },
    get media() {
      return mediaSizes(draft);
    },
  };
  return askAndStore("save_deck", args, onRefusal);
}

function mediaSizes(draft: Draft) {
  const sizes = mediaIds(draft).flatMap((id) => {
    const media = heldMedia(id);
    return media ? [[id, media.bytes.byteLength]] : [];
  });
  return Object.fromEntries(sizes);
}

/** Asks the player to confirm any losses, because saving cannot be undone. */
async function accepts({ cards, games }: Losses) {
  const questions = [
    cards && say("editor-confirm-twins", { count: cards }),
    games && say("editor-confirm-games", { count: games }),
  ].filter(Boolean);
  return !questions.length || confirmFirst(questions.join(" "), say("editor-save-anyway"));
}

function offerFile(unstored: Draft) {
  const run = async () => {
    const file = await askLater("export_draft", { draft: unstored });
    if (file) await downloadDeck(file.answer);
  };
  const message = say("editor-storage-full", { title: unstored.title });
  tell("editor", message, { problem: true, offer: { label: say("decks-export"), run } });
}

function markRow(draft: Draft, message: string, row: number) {
  complain("editor", message);
  if (!draft.rows[row]) return;
  turnTo(draft, row);
  const fields = fieldsOf(row);
  for (const field of fields) field.setAttribute("aria-invalid", "true");
  (fields.find((field) => !field.value.trim()) ?? fields[0])?.focus();
}
