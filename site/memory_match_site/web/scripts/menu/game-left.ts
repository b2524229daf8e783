// Offers the game that was left when a link opened another. Without the offer, a bookmark's fresh
// board would look like a lost save.

import { onLinkOpened } from "../engine/address.ts";
import { askLater, onView, view } from "../engine/ask.ts";
import { askAboutGame } from "../engine/current.ts";
import { byId, find, html } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";

export function offerGameLeft() {
  const button = html("button", { type: "button", class: "button", id: "resume-left" });
  onLinkOpened(async () => {
    const { ticket } = view;
    const offer = await askAboutGame("game_to_offer");
    if (!offer || view.ticket !== ticket) return;
    button.textContent = say("menu-resume-left");
    button.onclick = async () => {
      await askLater("resume", { game: offer.id });
      find("[data-card][tabindex='0']").focus();
    };
    // The line under the board keeps its height, so no card moves as the offer comes and goes.
    byId("undo-replay").after(button);
  });
  onView((_view, outcomes) => outcomes.length && button.remove());
}
