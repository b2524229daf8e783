// Dims the board while the engine cannot answer, since no move is taken then.

import { onRestartChange, restarting } from "../engine/connection.ts";
import { board } from "./layout.ts";

/** Call this once the game has loaded. Until then, the board is marked as busy. */
export function showReadiness() {
  paint();
  onRestartChange(paint);
}

function paint() {
  board.setAttribute("aria-busy", String(Boolean(restarting)));
  board.toggleAttribute("data-waiting", Boolean(restarting));
}
