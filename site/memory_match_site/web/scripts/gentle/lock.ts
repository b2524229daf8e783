// Hides the controls from a small child. A sum lets an adult back in, by any kind of input.

import { ask, askLater, game } from "../engine/ask.ts";
import { closeDialog, complain, openDialog } from "../ui/dialogs.ts";
import { byId, find, setAttributes } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";

const playArea = byId("play-area");
const field = byId("gate-answer");
let product = 0;

export function setUpLock() {
  byId("lock").addEventListener("click", () => {
    ask("change_settings", { changes: { controls_locked: true } });
    find('#board [tabindex="0"]').focus();
  });
  byId("unlock").addEventListener("click", () => {
    openDialog("gate");
    askSum();
  });
  byId("pass-gate").addEventListener("click", async (event) => {
    event.preventDefault();
    if (Number(field.value.normalize("NFKC")) !== product) {
      complain("gate", say("gentle-gate-wrong"));
      return askSum();
    }
    closeDialog("gate");
    await askLater("change_settings", { changes: { controls_locked: false } });
    byId("lock").focus();
  });
}

export function paintLock() {
  const locked = Boolean(game?.gentle?.controls_locked);
  setAttributes(playArea, { "data-controls-locked": locked });
  if (!locked) return;
  // Dialogs may be open if the lock was set in another tab, or if this page has only just started.
  for (const dialog of document.querySelectorAll("dialog")) {
    if (dialog !== byId("gate")) dialog.close();
  }
}

function askSum() {
  const [first, second] = [0, 1].map(() => 3 + Math.floor(Math.random() * 4));
  product = first * second;
  byId("gate-question").textContent = say("gentle-gate", { first, second });
  field.value = "";
  field.focus();
}
