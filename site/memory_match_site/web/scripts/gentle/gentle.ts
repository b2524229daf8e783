// Gentle mode's own controls: the lock, and one pair more.

import { ask, happened, onView, view } from "../engine/ask.ts";
import type { OutcomeView, View } from "../generated/protocol.ts";
import { byId, setAttributes } from "../ui/dom.ts";
import { paintLock, setUpLock } from "./lock.ts";
import { paintShowcase } from "./showcase.ts";

const oneMore = byId("one-more");

export function setUpGentle() {
  setUpLock();
  oneMore.addEventListener("click", () => ask("new_deal", { pairs: view.pairs + 1 }));
  onView(paintGentle, paintLock, paintShowcase);
}

function paintGentle({ gentle, pairs, deck }: View, outcomes: OutcomeView[]) {
  if (!happened(outcomes, "opened")) return;
  oneMore.hidden = !gentle || pairs >= deck.max_pairs;
  setAttributes(byId("board"), { "data-open": gentle?.cards === "open" });
}
