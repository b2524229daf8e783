// Says what just happened: briefly on screen, and in full to a screen reader.

import { spokenFace } from "../cards/faces.js";
import { placeOf } from "../cards/grid.js";
import { boardName, modeName, pointsSentence } from "../cards/names.js";
import { find, html, setText } from "../ui/dom.js";
import { fixed, say } from "../ui/messages.js";
import { focusBoard } from "./board.js";

/** @typedef {import("../engine/types.js").View} View */
/** @typedef {(Node | string)[]} Speech */

const note = find("#note");
const announcer = find("#announcer");
const continueButton = find("#continue");

/** @type {import("../engine/ask.js").Painter} */
export function paintCommentary(view, previous) {
  if (view.ticket === previous?.ticket) return;
  const before = view.attempt === previous?.attempt ? previous : undefined;
  setText(note, brief(view));
  announce(before ? move(view, before) : opening(view));
  if (!view.locked && document.activeElement === continueButton) focusBoard();
  continueButton.hidden = !view.locked;
}

/** Show a message, and add it to what is being announced. @param {string} message */
export function remark(message) {
  setText(note, message);
  announcer.append(html("span", {}, ` ${message}`));
}

/** @param {View} view */
export function repeatHint(view) {
  announce(hint(view));
}

/** New nodes, so that the same words twice are still spoken twice. @param {Speech} speech */
function announce(speech) {
  announcer.replaceChildren(html("span", {}, ...speech.flatMap((part) => [part, " "])));
}

/** @param {View} view */
function brief(view) {
  if (view.result) return "";
  if (view.marked !== null) return say("note-marked");
  if (view.phase === "paused") return say("note-miss");
  const verdict = view.phase === "ready" && view.turn_cards.length ? say("note-match") : "";
  if (view.points.length > 1) return `${verdict} ${whoseTurn(view)}`.trim();
  return view.moves ? verdict : say(view.recall ? "note-start-recall" : "note-start");
}

/** @param {View} view */
function opening(view) {
  const opened = say("note-opened", {
    deal: String(view.deal),
    board: boardName(view.pairs),
    mode: modeName(view),
  });
  const replay = view.replay ? say("note-replay") : "";
  return [opened, replay, view.moves ? standing(view) : "", brief(view)];
}

/**
 * @param {View} view
 * @param {View} before
 * @returns {Speech}
 */
function move(view, before) {
  const card = view.turn_cards.at(-1);
  if (card === undefined) return [say("note-turned-back"), whoseTurn(view)];
  const { face } = view.cards[card];
  /** @type {Speech} */
  const speech = [];
  if (face && before.cards[card].state === "down") {
    const { row, column } = placeOf(card, view.pairs);
    if (before.locked) speech.push(say("note-computer-flips", { row, column }));
    else if (view.recall || view.marked !== null) speech.push(say("note-place", { row, column }));
    speech.push(html("span", {}, spokenFace(face), "."));
  }
  if (view.phase === "one_up") return [...speech, ...hint(view)];
  if (view.phase === "paused") return [...speech, say("note-miss"), standing(view)];
  return [...speech, say("note-match"), standing(view), whoseTurn(view)];
}

/** @param {View} view */
function hint({ marked, pairs }) {
  if (marked === null) return [];
  const { row, column } = placeOf(marked, pairs);
  return [say("note-marked-spoken", { row, column })];
}

/** @param {View} view */
function standing(view) {
  const { points, pairs, recall } = view;
  if (points.length > 1) return pointsSentence(view);
  const score = say("note-score", { turns: view.score, found: points[0], pairs });
  if (!recall || view.result) return score;
  const state = say("score-state-spoken", { alpha: recall.alpha, beta: recall.beta });
  return `${score} ${state} ${say("score-left-spoken", { turns: fixed(recall.left) })}`;
}

/** @param {View} view */
function whoseTurn({ points, mode, player, result }) {
  return points.length > 1 && !result ? say(`turn-of-${mode}-${player}`) : "";
}
