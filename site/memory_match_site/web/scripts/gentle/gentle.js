// Gentle mode's own controls: how the cards start, and one pair more.

import { ask, happened, onView, view } from "../engine/ask.js";
import { find, setAttributes } from "../ui/dom.js";
import { paintLock, setUpLock } from "./lock.js";
import { paintShowcase } from "./showcase.js";

/** @import { GentleCards } from "../engine/protocol.js" */

const choices = find("#gentle-cards");
const oneMore = find("#one-more");

export function setUpGentle() {
  setUpLock();
  choices.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    ask("set_gentle_cards", { cards: /** @type {GentleCards} */ (target.value) });
  });
  oneMore.addEventListener("click", () => ask("new_deal", { pairs: view.pairs + 1 }));
  onView(paintGentle, paintLock, paintShowcase);
}

/** @type {import("../engine/ask.js").Painter} */
function paintGentle({ gentle, pairs, deck }, outcomes) {
  if (!happened(outcomes, "opened")) return;
  choices.hidden = !gentle;
  oneMore.hidden = !gentle || pairs >= deck.max_pairs;
  setAttributes(find("#board"), { "data-open": gentle?.cards === "open" });
  if (gentle) find(`[value=${gentle.cards}]`, HTMLInputElement, choices).checked = true;
}
