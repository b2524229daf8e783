// What a round adds to the game's presses: Show me, and a moment's grace after each question.

import { ask, view } from "../engine/ask.ts";
import type { RoundView } from "../generated/protocol.ts";
import { byId } from "../ui/dom.ts";
import { countOnce, ignoreEarlyPresses } from "../ui/presses.ts";

/** Nobody reads a question this quickly, so a sooner press was meant for the one before. */
const TURNING_MILLISECONDS = 500;

const playArea = byId("play-area");
let timer = 0;

/** Call this as a question, or the ending, takes the place of what the player was pressing. */
export function guardQuestion() {
  ignoreEarlyPresses("[data-round] :is([data-card], #show-me, #ending *)", TURNING_MILLISECONDS);
  playArea.toggleAttribute("data-turning", true);
  clearTimeout(timer);
  timer = window.setTimeout(() => playArea.removeAttribute("data-turning"), TURNING_MILLISECONDS);
}

/** @param repeat Points out the right card again, if it is marked already. */
export function listenForShowMe(repeat: (round: RoundView) => void) {
  byId("show-me").addEventListener("click", () => {
    // The H key clicks this button too, and the guard does not stop that.
    if (playArea.hasAttribute("data-turning") || byId("board").getAttribute("aria-busy") === "true")
      return;
    countOnce();
    if (view.kind === "round" && view.marked !== null) repeat(view);
    else ask("hint");
  });
}
