// The deal line: a new deal, a replay, or a typed number.

import { ask, game } from "../engine/ask.ts";
import { confirmFirst } from "../ui/components/confirm.tsx";
import { byId } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { openDeal } from "./deal-dialog.tsx";

export function setUpDeal() {
  byId("new-deal").addEventListener("click", () => ask("new_deal"));
  byId("replay").addEventListener("click", async () => {
    const question = say("deal-confirm-replay");
    if (!game?.replay_forfeits || (await confirmFirst(question, say("deal-start-again")))) {
      ask("replay");
    }
  });
  byId("undo-replay").addEventListener("click", () => ask("undo_replay"));
  byId("open-deal").addEventListener("click", openDeal);
}
