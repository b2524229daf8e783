// The deal line: a new deal, a replay, or a typed number.

import { ask, askLater, view } from "../engine/ask.ts";
import { closeDialog, confirmFirst, openDialog, tell } from "../ui/dialogs.ts";
import { byId } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { share } from "../ui/share.ts";
import { dealText } from "./share-text.ts";

export function setUpDeal() {
  const field = byId("deal-field");
  byId("new-deal").addEventListener("click", () => ask("new_deal"));
  byId("replay").addEventListener("click", async () => {
    const question = say("deal-confirm-replay");
    if (!view.replay_forfeits || (await confirmFirst(question, say("deal-start-again")))) {
      ask("replay");
    }
  });
  byId("undo-replay").addEventListener("click", () => ask("undo_replay"));
  byId("open-deal").addEventListener("click", () => {
    field.value = String(view.deal);
    field.removeAttribute("aria-invalid");
    openDialog("deal");
    field.focus();
    field.select();
  });
  // Enter clicks this button too. A frame sandboxed without allow-forms never sends "submit".
  byId("play-deal").addEventListener("click", async (event) => {
    event.preventDefault();
    if (await askLater("enter_deal", { typed: field.value })) closeDialog("deal");
    else field.setAttribute("aria-invalid", "true");
  });
  byId("share-deal").addEventListener("click", () => {
    share(dealText(view), (message) => tell("deal", message));
  });
}
