// The panel that ends a game.

import { hintsUsed, pointsSentence, reviewSentence } from "../cards/names.js";
import { ask, askWithRecords, view } from "../engine/ask.js";
import { find, html } from "../ui/dom.js";
import { decimal, say } from "../ui/messages.js";
import { share } from "../ui/share.js";
import { focusBoard } from "./board.js";
import { remark } from "./commentary.js";
import { board } from "./layout.js";
import { resultText } from "./share-text.js";

/** @typedef {import("../engine/types.js").View} View */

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
export function paintEnding(view, previous) {
  if (view.ticket === previous?.ticket || !(view.result || previous?.result)) return;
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
    for (const text of resultMarks(view)) addMark(text);
    setTimeout(() => addAchievements(view.ticket));
  }
  show(Boolean(result));
}

/**
 * @param {string} mode
 * @param {NonNullable<View["result"]>} result
 */
function headline(mode, { review, winner }) {
  if (review) return say(`grade-${review.grade}`);
  return winner === null ? say("ending-tie") : say(`winner-${mode}-${winner}`);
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

/** @param {import("../engine/types.js").Review} review */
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
function resultMarks({ mode, hints, replay }) {
  return [
    mode === "recall" ? say("mode-recall") : "",
    mode === "solo" ? hintsUsed(hints) : "",
    replay ? say("deal-replay-mark") : "",
  ].filter(Boolean);
}

/** These read the records, so they wait until the last pair is on screen. @param {string} ticket */
function addAchievements(ticket) {
  if (ticket !== view.ticket || view.mode !== "solo") return;
  if (askWithRecords("new_best").answer) addMark(say("ending-best"), "good");
  if (view.daily) streak = askWithRecords("daily_standing").answer.streak;
  if (streak) addMark(say("ending-streak", { count: streak }), "good");
}

/**
 * @param {string} text
 * @param {string} [kind]
 */
function addMark(text, kind = "") {
  marks.append(html("li", { class: `mark ${kind}` }, text));
}
