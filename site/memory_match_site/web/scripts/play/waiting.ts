// Dims the board while the engine cannot answer, since no move is taken then.

import { onRestartChange, restarting } from "../engine/connection.ts";
import { board } from "./layout.ts";

/** Whether a round is on screen, but its cards cannot be shown yet. */
export let preparing = false;
let started = false;

export function setPreparing(now: boolean) {
  preparing = now;
  if (started) paint();
}

/** Call this once the game has loaded. Until then, the board is marked as busy. */
export function showReadiness() {
  started = true;
  paint();
  onRestartChange(paint);
}

function paint() {
  board.setAttribute("aria-busy", String(Boolean(restarting) || preparing));
  board.toggleAttribute("data-waiting", Boolean(restarting));
}
