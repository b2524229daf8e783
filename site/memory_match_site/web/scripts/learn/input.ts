// What a round adds to the game's presses: Show me, and a moment's grace after each question.

import { ask, view } from "../engine/ask.ts";
import type { RoundView } from "../generated/protocol.ts";
import { byId } from "../ui/dom.ts";
import { countOnce, ignoreEarlyPresses } from "../ui/presses.ts";

/** Nobody reads a question this quickly, so a sooner press in the same place is a late one. */
const TURNING_MILLISECONDS = 500;
const CONTROLS = "[data-round] :is([data-card], #show-me, #ending *)";

let lastPressed: Element | null = null;
let turning: Element | null = null;
let timer = 0;

addEventListener(
  "click",
  ({ target }) => {
    if (target instanceof Element) lastPressed = target.closest(CONTROLS) ?? lastPressed;
  },
  true,
);

/**
 * Call this as a question, or the ending, takes the place of what the player was pressing. Any
 * other card answers at once, since the player must have aimed at it.
 */
export function guardQuestion({ ending }: RoundView) {
  const guarded = ending ? byId("ending") : lastPressed;
  ignoreEarlyPresses((control) => {
    if (!control.matches(CONTROLS)) return undefined;
    return guarded?.contains(control) ? TURNING_MILLISECONDS : 0;
  });
  markTurning(guarded);
  clearTimeout(timer);
  timer = window.setTimeout(() => markTurning(null), TURNING_MILLISECONDS);
}

/** @param repeat Points out the right card again, if it is marked already. */
export function listenForShowMe(repeat: (round: RoundView) => void) {
  byId("show-me").addEventListener("click", () => {
    if (byId("board").getAttribute("aria-busy") === "true") return;
    countOnce();
    if (view.kind === "round" && view.marked !== null) repeat(view);
    else ask("hint");
  });
}

function markTurning(element: Element | null) {
  turning?.removeAttribute("data-turning");
  turning = element;
  turning?.setAttribute("data-turning", "");
}
