// Steps through a finished game, showing the board as it was.

import { faceName, facePhrase, stillCard } from "../cards/faces.js";
import { inRows, placeOf, setGrid } from "../cards/grid.js";
import { find, html } from "../ui/dom.js";
import { decimal, say } from "../ui/messages.js";

/** @typedef {import("../engine/types.js").Turn} Turn */

const NOTICEABLE_LUCK = 0.25;
const slider = find("#step", HTMLInputElement);
/** @type {import("../engine/types.js").Face[]} */
let faces = [];
/** @type {Turn[]} */
let turns = [];

export function setUpSteps() {
  slider.addEventListener("input", () => showTurn(slider.valueAsNumber));
  find("#previous-turn").addEventListener("click", () => showTurn(slider.valueAsNumber - 1));
  find("#next-turn").addEventListener("click", () => showTurn(slider.valueAsNumber + 1));
}

/**
 * @param {import("../engine/types.js").Card[]} cards
 * @param {Turn[]} played
 */
export function startSteps(cards, played) {
  faces = cards.map((card) => card.face ?? {});
  turns = played;
  slider.max = String(turns.length);
  showTurn(1);
}

/** @param {number} number */
export function goToTurn(number) {
  showTurn(number);
  slider.focus({ preventScroll: true });
  find("#steps").scrollIntoView({ block: "start" });
}

/**
 * @param {import("../engine/types.js").Slip} slip
 * @param {number} first The turn's first card.
 */
export function slipSentence({ kind, card, seen_on: turn }, first) {
  const face = faces[card];
  if (kind !== "forgot_partner") return say(`review.${kind}`, { face: facePhrase(face), turn });
  if (face.shape) return say("review.forgot_partner", { face: faceName(face), turn });
  const twin = face.text === faces[first].text;
  return say(twin ? "review.forgot_partner" : "review.forgot_unlike", {
    face: facePhrase(face),
    turn,
  });
}

/** @param {number} number */
function showTurn(number) {
  // The slider keeps the number within the game.
  slider.value = String(number);
  const turn = turns[slider.valueAsNumber - 1];
  const step = say("review.step", { turn: turn.number, turns: turns.length });
  slider.setAttribute("aria-valuetext", step);
  paintBoard(turn);
  const [first, second] = turn.cards.map((card) =>
    say("review.step_card", { face: facePhrase(faces[card]), ...placeOf(card, faces.length / 2) }),
  );
  const verdict = say(turn.matched ? "note.match" : "note.miss");
  find("#step-story").replaceChildren(
    html("p", {}, html("b", {}, `${step}.`)),
    html("p", {}, `${say("review.step_cards", { first, second })} ${verdict}`),
    ...turn.slips.map((slip) => html("p", { class: "slip" }, slipSentence(slip, turn.cards[0]))),
    html("p", { class: "quiet" }, judgement(turn)),
  );
}

/** @param {Turn} turn */
function judgement({ slips, hinted, luck, projected }) {
  const fortune = luck < -NOTICEABLE_LUCK ? "lucky" : luck > NOTICEABLE_LUCK ? "unlucky" : "best";
  const opinion = hinted
    ? say("review.step_hint")
    : slips.length
      ? ""
      : say(`review.step_${fortune}`);
  return `${opinion} ${say("review.step_projected", { projected: decimal(projected) })}`;
}

/** @param {Turn} turn */
function paintBoard({ number, cards, slips }) {
  const found = turns.slice(0, number - 1).flatMap((turn) => (turn.matched ? turn.cards : []));
  const cells = faces.map((face, card) => {
    const forgotten = slips.some((slip) => slip.card === card);
    const state =
      cards.includes(card) || forgotten ? "up" : found.includes(card) ? "matched" : "down";
    const element = stillCard(state, state === "down" ? undefined : face);
    element.toggleAttribute("data-forgotten", forgotten);
    return html("div", {}, element);
  });
  const board = find("#step-board");
  setGrid(board, faces.length / 2);
  board.setAttribute("aria-label", say("review.step_board", { turn: number }));
  board.replaceChildren(...inRows(cells).map((row) => html("div", {}, ...row)));
}
