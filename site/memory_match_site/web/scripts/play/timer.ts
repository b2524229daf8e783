// Runs the wait that the engine asks for. Time stands still while nobody can see the board
// or play on it, and the wait begins only once the cards have been heard.

import { isSounding, onSounding } from "../audio/playback.ts";
import { ask, view } from "../engine/ask.ts";
import { onRestartChange, restarting } from "../engine/connection.ts";
import { byId } from "../ui/dom.ts";
import { onModalChange, openModals } from "../ui/modals.ts";
import { expectLatePress } from "../ui/presses.ts";

let timer = 0;
let running = "";

export function keepTime() {
  const { wait, ticket } = view;
  const watched = !document.hidden && !openModals().length;
  const wanted =
    watched && !restarting && !isSounding() && wait !== null ? `${ticket} ${wait}` : "";
  if (wanted === running) return;
  running = wanted;
  clearTimeout(timer);
  if (wanted) timer = window.setTimeout(() => tick(ticket), wait ?? 0);
}

function tick(ticket: string) {
  expectLatePress(byId("continue"));
  ask("tick", { ticket });
}

export function setUpTimer() {
  document.addEventListener("visibilitychange", keepTime);
  onModalChange(keepTime);
  onSounding(keepTime);
  onRestartChange(keepTime);
  // A dialog may have opened, or a card begun to speak, while the page was starting.
  keepTime();
}
