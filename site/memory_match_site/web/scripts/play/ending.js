// The panel that ends a game.

import { dailyName, hintsUsed, modeName, pointsSentence, reviewSentence } from "../cards/names.js";
import { ask, askLater, happened, view } from "../engine/ask.js";
import { find, html } from "../ui/dom.js";
import { decimal, say } from "../ui/messages.js";
import { share } from "../ui/share.js";
import { focusBoard } from "./board.js";
import { remark } from "./commentary.js";
import { board } from "./layout.js";
import { resultText } from "./share-text.js";

/** @import { ReviewView, View } from "../engine/protocol.js" */

const ending = find("#ending");
const title = find("#ending-title");
const marks = find("#ending-marks");
const parts = find("#ending-parts");
const resultButton = find("#show-result");
let streak = 0;

export function setUpEnding() {
  find("#play-again").addEventListener("click", () => ask("new_deal"));
  find("#share-result").addEventListener("click", () => share(resultText(view, streak), remark));
  find("#see-board").addEventListener("click", () => show(false));
  resultButton.addEventListener("click", () => show(true));
  ending.addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
}

/** @type {import("../engine/ask.js").Painter} */
export function paintEnding(view, outcomes) {
  if (!happened(outcomes, "opened", "ended")) return;
  const { result } = view;
  const review = result?.review;
  streak = 0;
  parts.replaceChildren(...(review ? partFigures(review) : []));
  marks.replaceChildren();
  if (result) {
    title.textContent = headline(view.mode, result);
    const sentence = review ? reviewSentence(view.score, review) : pointsSentence(view);
    find("#ending-sentence").textContent = sentence;
    find("#open-review").hidden = !review;
    marks.replaceChildren(...resultMarks(view));
    // These read the records, so they wait until the last pair is on screen.
    setTimeout(paintAchievements);
  }
  show(Boolean(result));
}

/**
 * @param {View["mode"]} mode
 * @param {NonNullable<View["result"]>} result
 */
function headline(mode, { review, winner }) {
  if (review) return say(`grade-${review.grade}`);
  if (winner === null) return say("ending-tie");
  return say(`winner-${mode.seats[winner]}`, { number: winner + 1 });
}

/** @param {boolean} shown */
function show(shown) {
  const hadFocus = ending.contains(document.activeElement);
  ending.hidden = !shown;
  resultButton.hidden = shown || !view.result;
  // The panel covers cards, so they leave the tab order while it does.
  board.inert = shown;
  if (shown) title.focus();
  else if (hadFocus) focusBoard();
}

/** @param {ReviewView} review */
function partFigures({ parts, tenths }) {
  const labels = {
    par: say("review-par"),
    luck: say("review-luck"),
    mistakes: say("review-mistakes"),
    hints: say("review-hints"),
  };
  return /** @type {const} */ (["par", "luck", "mistakes", "hints"]).map((name) => {
    const sign = tenths[name] < 0 ? "−" : name !== "par" && tenths[name] ? "+" : "";
    const facts = { "data-review": name, "data-value": plainDecimal(parts[name]) };
    const figure = html("dd", facts, sign + decimal(Math.abs(tenths[name]) / 10));
    return html("div", {}, html("dt", {}, labels[name]), figure);
  });
}

/** Every digit, and never an exponent. @param {number} value */
function plainDecimal(value) {
  return Math.abs(value) < 1e-6 && value ? value.toFixed(20) : String(value);
}

/** @param {View} view */
function resultMarks({ mode, hints, replay, daily }) {
  return [
    mode.shows_seen ? modeName(mode.name, "") : "",
    mode.hints ? hintsUsed(hints) : "",
    replay ? say("deal-replay-mark") : "",
    daily && !daily.today ? dailyName(daily) : "",
  ]
    .filter(Boolean)
    .map((text) => mark(text));
}

/** To be called again whenever the records change. */
export async function paintAchievements() {
  const earned = view.result && (await askLater("achievements"))?.answer;
  if (!earned || !view.result) return;
  streak = earned.streak;
  marks.replaceChildren(...resultMarks(view));
  if (earned.best) marks.append(mark(say("ending-best"), "good"));
  if (streak) marks.append(mark(say("ending-streak", { count: streak }), "good"));
  if (earned.daily_waiting)
    marks.append(html("li", { class: "quiet" }, say("ending-daily-waiting")));
}

/**
 * @param {string} text
 * @param {string} [kind]
 */
function mark(text, kind = "") {
  return html("li", { class: `mark ${kind}` }, text);
}
