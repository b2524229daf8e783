// The review dialog: the sentence, the charts and the costliest mistakes.

import { backs } from "../cards/backs.ts";
import { onView, view } from "../engine/ask.ts";
import type { ReviewView } from "../generated/protocol.ts";
import { reviewSentence } from "../labels/names.ts";
import { legend, numbers } from "../ui/charts/frame.ts";
import { histogram } from "../ui/charts/histogram.ts";
import { lineChart } from "../ui/charts/line.ts";
import { closeDialog, openDialog } from "../ui/dialogs.ts";
import { byId, html, icon } from "../ui/dom.ts";
import { decimal, fixed, percent, say } from "../ui/messages.ts";
import { goToTurn, mistakeSentence, setUpSteps, startSteps } from "./steps.ts";

export function setUpReview() {
  setUpSteps();
  onView(({ result }) => result || closeDialog("review"));
  byId("open-review").addEventListener("click", () => {
    const review = view.result?.review;
    if (!review) return;
    startSteps(view.cards, review.turns);
    byId("review-sentence").textContent = reviewSentence(view.score, review);
    const about = byId("review-hints");
    about.textContent = caveats(review).join(" ");
    about.hidden = !about.textContent;
    byId("projection").replaceChildren(...projection(review));
    byId("mistakes").replaceChildren(...costliestTurns(review));
    byId("standing").textContent = standing(review);
    byId("spread").replaceChildren(...histogram(review.histogram, view.score));
    openDialog("review");
  });
}

function caveats({ turns }: ReviewView) {
  return [
    view.hints && say("review-hints-about", { turns: turns.length, hints: view.hints }),
    backs.length && say("aids-review-backs"),
  ].filter(Boolean);
}

function projection({ parts: { par }, turns }: ReviewView) {
  const points = [
    { x: 0, y: par },
    ...turns.map((turn) => ({
      x: turn.number,
      y: turn.projected,
      notable: turn.mistakes.length > 0,
    })),
  ];
  const [xTitle, yTitle] = [say("review-step-field"), say("review-projection-axis")];
  const label = say("review-projection-label", { par: decimal(par), score: view.score });
  const rows = points.map(({ x, y }) => [String(x), decimal(y)]);
  return [
    lineChart({ points, label, xTitle, yTitle, guide: par, onPick: goToTurn }),
    legend({ dashed: say("review-par"), notable: say("review-mistake-mark") }),
    numbers(say("common-numbers"), [xTitle, yTitle], rows),
  ];
}

function costliestTurns({ costliest, turns }: ReviewView) {
  if (!costliest.length) return [html("p", {}, say("review-no-mistakes"))];
  return costliest.map((number) => {
    const { cost_tenths, mistakes, cards } = turns[number - 1];
    const cost = fixed(cost_tenths / 10);
    const heading = html("b", {}, say("review-turn-cost", { turn: number, cost }));
    const sentences = mistakes.map((mistake) => mistakeSentence(mistake, cards[0]));
    const story = html("small", {}, sentences.join(" "));
    const text = html("span", {}, heading, " ", story);
    const item = html("button", { type: "button", class: "item" }, text, icon("next"));
    item.addEventListener("click", () => goToTurn(number));
    return item;
  });
}

function standing({ standing, as_good_as, costliest }: ReviewView) {
  const place = say(`standing-${standing}`, { turns: view.score, share: percent(as_good_as) });
  const farOff = standing === "beyond" || standing === "never";
  return farOff && costliest.length ? `${place} ${say("review-closer")}` : place;
}
