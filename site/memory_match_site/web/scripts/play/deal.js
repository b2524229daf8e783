// Choosing the next game: the board, the mode and the deal.

import { ask, view } from "../engine/ask.js";
import { closeDialog, confirmFirst, openDialog, tell } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { share } from "../ui/share.js";
import { dealText } from "./share-text.js";

/** @import { Level, ModeName } from "../engine/protocol.js" */

export function setUpDeal() {
  const pairs = find("#pairs", HTMLSelectElement);
  const modes = find("#mode", HTMLSelectElement);
  const field = find("#deal-field", HTMLInputElement);
  pairs.addEventListener("change", () => ask("new_deal", { pairs: Number(pairs.value) }));
  modes.addEventListener("change", () => {
    const [mode, level] = /** @type {[ModeName, Level?]} */ (modes.value.split(" "));
    ask("new_deal", { mode, level });
  });
  find("#new-deal").addEventListener("click", () => ask("new_deal"));
  find("#replay").addEventListener("click", async () => {
    const question = say("deal-confirm-replay");
    if (!view.replay_forfeits || (await confirmFirst(question, say("deal-start-again")))) {
      ask("replay");
    }
  });
  find("#undo-replay").addEventListener("click", () => ask("undo_replay"));
  find("#open-deal").addEventListener("click", () => {
    field.value = String(view.deal);
    field.removeAttribute("aria-invalid");
    openDialog("deal");
    field.focus();
    field.select();
  });
  // Enter clicks this button too. A frame sandboxed without allow-forms never sends "submit".
  find("#play-deal").addEventListener("click", (event) => {
    event.preventDefault();
    if (ask("enter_deal", { typed: field.value })) closeDialog("deal");
    else field.setAttribute("aria-invalid", "true");
  });
  find("#share-deal").addEventListener("click", () => {
    share(dealText(view), (message) => tell("deal", message));
  });
}
