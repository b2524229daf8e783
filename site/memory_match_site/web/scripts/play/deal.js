// Choosing the next game: the board, the mode and the deal.

import { ask, explain, view } from "../engine/ask.js";
import { closeDialog, complain, confirmFirst, openDialog, tell } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { share } from "../ui/share.js";
import { dealText } from "./share-text.js";

export function setUpDeal() {
  const pairs = find("#pairs", HTMLSelectElement);
  const modes = find("#mode", HTMLSelectElement);
  const field = find("#deal-field", HTMLInputElement);
  pairs.addEventListener("change", () => ask("new_deal", { pairs: Number(pairs.value) }));
  modes.addEventListener("change", () => {
    const [mode, level = ""] = modes.value.split(" ");
    ask("new_deal", { mode, level });
  });
  find("#new-deal").addEventListener("click", () => ask("new_deal"));
  find("#replay").addEventListener("click", async () => {
    const forfeits = view.daily && !view.replay && view.moves && !view.result;
    if (!forfeits || (await confirmFirst(say("deal-confirm-replay"), say("deal-start-again")))) {
      ask("replay");
    }
  });
  find("#open-deal").addEventListener("click", () => {
    field.value = String(view.deal);
    field.removeAttribute("aria-invalid");
    openDialog("deal");
    field.focus();
    field.select();
  });
  find("#deal-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const { refusal } = ask("enter_deal", { typed: field.value });
    if (!refusal) return closeDialog("deal");
    field.setAttribute("aria-invalid", "true");
    complain("deal", explain(refusal));
  });
  find("#share-deal").addEventListener("click", () => {
    share(dealText(view), (message) => tell("deal", message));
  });
}
