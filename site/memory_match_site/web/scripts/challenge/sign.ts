// The name on the player's results. If a game may be homework, naming and sending are one step.

import { onLinkOpened } from "../engine/address.ts";
import { askLater, happened, onView, view } from "../engine/ask.ts";
import { askAboutGame } from "../engine/current.ts";
import { offers } from "../platform/offering.ts";
import { closeDialog, complain, isOpen, openDialog } from "../ui/dialogs.ts";
import { byId } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { NAME, withName } from "./name.ts";

const field = byId("player-name");
const button = byId("open-sign");
let homework = false;
/** The title of the deck that a link handed to this player, as a teacher may do with a theme. */
let handedOut = "";

export function setUpSigning() {
  onLinkOpened(() => {
    handedOut = view.challenged ? "" : view.deck.title;
  });
  onView((_view, outcomes) => {
    if (!happened(outcomes, "opened", "ended")) return;
    button.hidden = true;
    if (view.ending) setTimeout(offer);
  });
  button.addEventListener("click", () => {
    byId("sign-done").textContent = homework ? say("challenge-send") : say("challenge-sign-done");
    openDialog("sign");
    field.focus();
    // The last pupil's name may still be in the field, so let typing replace it.
    field.select();
  });
  // Enter is handled here because a sandboxed frame may not be allowed to submit a form.
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    finish();
  });
  byId("sign-done").addEventListener("click", finish);
  byId("sign").addEventListener("close", async () => {
    const name = (await askLater("set_player_name", { name: field.value }))?.answer;
    if (!isOpen("sign")) showName(name);
  });
}

async function offer() {
  const name = (await askLater("player_name"))?.answer;
  const result = await askAboutGame("shared_result", { name: "" });
  if (!result) return;
  const set = result.homework || (handedOut !== "" && handedOut === view.deck.title);
  homework = set && offers("class_results");
  button.toggleAttribute("data-homework", homework);
  showName(name);
  button.hidden = false;
}

function finish() {
  if (homework && !field.value.trim()) return complain("sign", say("challenge-name-missing"));
  closeDialog("sign");
  if (homework) byId("share-result").click();
}

function showName(name = "") {
  field.value = name;
  const label = name ? say("challenge-signed", { name: NAME }) : say("challenge-sign");
  button.replaceChildren(...withName(homework ? say("challenge-send-named") : label, name));
}
