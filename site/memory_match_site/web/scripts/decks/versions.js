// When a link or a file brings another version of a deck that is here.

import { askAndStore, view } from "../engine/ask.js";
import { chooseFirst } from "../ui/dialogs.js";
import { say } from "../ui/messages.js";
import { clearNotice, showNotice } from "../ui/notice.js";

/** @import { Likeness, Resolution } from "../engine/protocol.js" */

let offer = "";

/**
 * @param {string} title
 * @param {Likeness} likeness
 * @returns {Promise<Resolution | undefined>} Undefined if the player cancels.
 */
export async function askWhichToKeep(title, likeness) {
  if (likeness === "new" || likeness === "same") return "replace";
  const question = say(likeness === "newer" ? "decks-confirm-newer" : "decks-confirm-older", {
    title,
  });
  return chooseFirst(question, [
    { value: "keep_both", label: say("decks-keep-both"), look: "" },
    {
      value: "replace",
      label: label(likeness),
      look: likeness === "newer" ? "primary" : "danger",
    },
  ]);
}

/** @param {Likeness} likeness */
function label(likeness) {
  return say(likeness === "newer" ? "decks-update" : "decks-use-older");
}

/** The link's own version plays either way. @param {Likeness} likeness */
export function offerToUpdate(likeness) {
  if (offer) clearNotice(offer);
  if (likeness === "new" || likeness === "same") return;
  const { id, title } = view.deck;
  offer = say(likeness === "newer" ? "decks-link-newer" : "decks-link-older", { title });
  const run = async () => {
    const resolution = view.deck.id === id && (await askWhichToKeep(title, likeness));
    const kept = resolution && (await askAndStore("keep_linked_deck", { resolution }));
    if (kept || view.deck.id !== id) clearNotice(offer);
  };
  showNotice(offer, { label: label(likeness), run });
}
