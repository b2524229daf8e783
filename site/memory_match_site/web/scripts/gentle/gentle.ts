// Gentle mode's own controls: how the cards start, and one pair more.

import { ask, happened, onView, view } from "../engine/ask.ts";
import type { GentleCards, OutcomeView, View } from "../generated/protocol.ts";
import { byId, find, setAttributes } from "../ui/dom.ts";
import { paintLock, setUpLock } from "./lock.ts";
import { paintShowcase } from "./showcase.ts";

const choices = byId("gentle-cards");
const oneMore = byId("one-more");

export function setUpGentle() {
  setUpLock();
  choices.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    ask("change_settings", { changes: { gentle_cards: target.value as GentleCards } });
  });
  oneMore.addEventListener("click", () => ask("new_deal", { pairs: view.pairs + 1 }));
  onView(paintGentle, paintLock, paintShowcase);
}

function paintGentle({ gentle, pairs, deck }: View, outcomes: OutcomeView[]) {
  if (!happened(outcomes, "opened")) return;
  choices.hidden = !gentle;
  oneMore.hidden = !gentle || pairs >= deck.max_pairs;
  setAttributes(byId("board"), { "data-open": gentle?.cards === "open" });
  if (gentle) find(`[value=${gentle.cards}]`, HTMLInputElement, choices).checked = true;
}
