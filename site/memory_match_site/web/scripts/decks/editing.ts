// The ways into the editor. Cards loads this when one of them is first used.

import { askLater } from "../engine/ask.ts";
import type { Draft, SavedDeck } from "../generated/protocol.ts";
import { showStatus } from "../ui/dialogs.ts";
import { say } from "../ui/messages.ts";
import { continueDraft, draftToContinue, keepDraft, newDraft } from "./draft.ts";
import { openEditor, setUpEditor } from "./editor.ts";

export type EditorListener = {
  saved: (deck: SavedDeck, stored: boolean) => Promise<void>;
  closed: () => Promise<void>;
};

/** The Cards dialog that last opened the editor. */
let listener: EditorListener;
let resuming = false;

setUpEditor({
  saved: (deck, stored) => listener.saved(deck, stored),
  discarded: offerUndo,
  closed: () => listener.closed(),
});

export function editorFor(cards: EditorListener) {
  listener = cards;
  return { edit, copy: open, resume };
}

/**
 * Edits a deck, or a new one if `deck` is null. An unsaved draft of that deck is continued, unless
 * it belongs to another tab.
 */
async function edit(deck: string | null) {
  const drafts = (await askLater("list_decks"))?.answer.drafts ?? [];
  const draft = draftToContinue(drafts.filter((each) => each.deck === deck));
  await (draft ? resume(draft.key) : open(deck));
}

async function open(deck: string | null) {
  const draft = await newDraft(deck);
  if (draft) await openEditor(draft);
}

async function resume(key: string) {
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

function offerUndo(draft: Draft) {
  const run = () => {
    keepDraft(draft);
    showStatus({ message: "" });
    openEditor(draft);
  };
  showStatus({ message: say("decks-discarded"), offer: { label: say("common-undo"), run } });
}
