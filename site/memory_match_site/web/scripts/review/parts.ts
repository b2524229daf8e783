// The four parts of a score. They are in the page as soon as a game ends, for scripts to read.

import { game, happened } from "../engine/ask.ts";
import type { OutcomeView, PartsView, View } from "../generated/protocol.ts";
import { byId, html } from "../ui/dom.ts";
import { decimal, say, signedTenths } from "../ui/messages.ts";

export function paintParts(_view: View, outcomes: OutcomeView[]) {
  if (!happened(outcomes, "opened", "ended")) return;
  const review = game?.ending?.review;
  const hooks = review
    ? partsOf(review.tenths).map(({ name, text }) =>
        html("span", { "data-review": name, "data-value": plainDecimal(review.parts[name]) }, text),
      )
    : [];
  byId("review-parts").replaceChildren(...hooks);
}

export function partsOf(tenths: PartsView) {
  const labels = {
    par: say("review-par"),
    luck: say("review-luck"),
    mistakes: say("review-mistakes"),
    hints: say("review-hints"),
  };
  return (["par", "luck", "mistakes", "hints"] as const).map((name) => ({
    name,
    label: labels[name],
    text: name === "par" ? decimal(tenths.par / 10) : signedTenths(tenths[name]),
  }));
}

/** Every digit, and never an exponent. */
function plainDecimal(value: number) {
  return Math.abs(value) < 1e-6 && value ? value.toFixed(20) : String(value);
}
