// Steps through a finished game, showing the board as it was.

import { hear, hush } from "../audio/playback.ts";
import { backs } from "../cards/backs.ts";
import { faceName, stillCard } from "../cards/faces.ts";
import { inRows, placeOf, setGrid } from "../cards/grid.ts";
import type { CardView, FaceView, MistakeView, TurnView } from "../generated/protocol.ts";
import { byId, html, setAttributes } from "../ui/dom.ts";
import { decimal, say } from "../ui/messages.ts";

const slider = byId("step");
let faces: FaceView[] = [];
let turns: TurnView[] = [];

export function setUpSteps() {
  slider.addEventListener("input", () => showTurn(slider.valueAsNumber));
  byId("previous-turn").addEventListener("click", () => step(-1));
  byId("next-turn").addEventListener("click", () => step(1));
  byId("review").addEventListener("close", hush);
}

/** A single step plays its two cards, if they speak. */
function step(by: number) {
  showTurn(slider.valueAsNumber + by);
  hush();
  const shown = byId("step-board").querySelectorAll(".card");
  for (const card of turns[slider.valueAsNumber - 1].cards) hear(faces[card], shown[card]);
}

export function startSteps(cards: CardView[], played: TurnView[]) {
  faces = cards.flatMap((card) => card.face ?? []);
  turns = played;
  slider.max = String(turns.length);
  showTurn(1);
}

export function goToTurn(number: number) {
  showTurn(number);
  slider.focus({ preventScroll: true });
  byId("steps").scrollIntoView({ block: "start" });
}

/** @param first The turn's first card. */
export function mistakeSentence({ kind, card, seen_on: turn }: MistakeView, first: number) {
  const face = faces[card];
  const twins = face.kind === faces[first].kind && face.text === faces[first].text;
  const look = face.kind === "shape" ? "shape" : twins ? "twin" : "text";
  return say(`mistake-${kind}`, { look, face: faceName(face), turn });
}

function showTurn(number: number) {
  // The slider keeps the number within the game.
  slider.value = String(number);
  const turn = turns[slider.valueAsNumber - 1];
  const total = turns.length;
  slider.setAttribute("aria-valuetext", say("review-step", { turn: turn.number, total }));
  paintBoard(turn);
  const verdict = say(turn.matched ? "note-match" : "note-miss");
  const outlook = say("review-step-projected", { projected: decimal(turn.projected) });
  byId("step-story").replaceChildren(
    html("p", {}, html("b", {}, say("review-step-heading", { turn: turn.number, total }))),
    html("p", {}, `${cardsSentence(turn)} ${verdict}`),
    ...turn.mistakes.map((mistake) =>
      html("p", { class: "mistake" }, mistakeSentence(mistake, turn.cards[0])),
    ),
    html("p", { class: "quiet" }, `${judgement(turn)} ${outlook}`),
  );
}

function cardsSentence({ cards }: TurnView) {
  const [first, second] = cards.map((card) => faces[card]);
  const places = cards.map((card) => placeOf(card, faces.length / 2));
  return say("review-step-cards", {
    look: first.kind === "shape" ? "shape" : "text",
    first: faceName(first),
    firstRow: places[0].row,
    firstColumn: places[0].column,
    second: faceName(second),
    secondRow: places[1].row,
    secondColumn: places[1].column,
  });
}

function judgement({ verdict }: TurnView) {
  return verdict === "mistaken" ? "" : say(`verdict-${verdict}`);
}

function paintBoard({ number, cards, mistakes }: TurnView) {
  const found = turns.slice(0, number - 1).flatMap((turn) => (turn.matched ? turn.cards : []));
  const cells = faces.map((face, card) => {
    const forgotten = mistakes.some((mistake) => mistake.card === card);
    const state =
      cards.includes(card) || forgotten ? "up" : found.includes(card) ? "matched" : "down";
    const element = stillCard(state, state === "down" ? undefined : face);
    setAttributes(element, { "data-forgotten": forgotten, "data-side": backs[card] });
    return html("div", {}, element);
  });
  const board = byId("step-board");
  setGrid(board, faces.length / 2);
  board.setAttribute("aria-label", say("review-step-board", { turn: number }));
  board.replaceChildren(...inRows(cells).map((row) => html("div", {}, ...row)));
}
