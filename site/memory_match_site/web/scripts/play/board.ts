// Paints the cards. Only those that changed are touched, and a hidden face is not in the DOM.

import { onHearingChange } from "../audio/hearing.ts";
import { backs, onBacksChange } from "../cards/backs.ts";
import { fillCard, shownFace, stillCard } from "../cards/faces.ts";
import { placeOf } from "../cards/grid.ts";
import { game, happened } from "../engine/ask.ts";
import type { CardView, GameView, OutcomeView } from "../generated/protocol.ts";
import { seatNames } from "../labels/names.ts";
import { type Attributes, byId, setAttributes } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { board, cardElements, layOut } from "./layout.ts";

const zoomed = [...byId("zoom").children];
/** The attributes that tell motion.css how to animate each kind of outcome. */
const MOTIONS: Record<string, Attributes> = {
  revealed: { "data-turn": "up", "data-motion": null },
  turned_back: { "data-turn": "down", "data-motion": null },
  matched: { "data-motion": "match" },
  missed: { "data-motion": "miss" },
};

onBacksChange(repaintFaces);
onHearingChange(() => game?.cards.some(({ face }) => face?.sound_only) && repaintFaces());

export function paintBoard(view: GameView, outcomes: OutcomeView[]) {
  if (!outcomes.length) return;
  if (happened(outcomes, "opened")) paintNewBoard(view);
  else paintMoves(view, outcomes);
  setAttributes(board, { "data-to-play": view.seat, "data-locked": view.locked });
  if (!view.deck.drawn) paintZoom(view);
}

function paintNewBoard(view: GameView) {
  const hadFocus = board.contains(document.activeElement);
  layOut(view, seatNames(view));
  if (hadFocus) focusBoard();
  for (const [card, element] of cardElements().entries()) {
    paintCard(element, card, view);
    element.removeAttribute("style");
  }
}

function paintMoves(view: GameView, outcomes: OutcomeView[]) {
  const elements = cardElements();
  const moved = outcomes.flatMap(({ kind, cards }) => (kind === "marked" ? [] : cards));
  // A hint's mark lasts until the turn ends, whichever card ends it.
  const wasMarked = elements.findIndex((element) => element.hasAttribute("data-marked"));
  for (const card of new Set([...moved, wasMarked, view.marked ?? -1])) {
    if (card >= 0) paintCard(elements[card], card, view);
  }
  for (const { kind, cards } of outcomes) {
    for (const card of cards) setAttributes(elements[card], MOTIONS[kind] ?? {});
  }
  if (!happened(outcomes, "ended")) return;
  for (const [card, element] of elements.entries()) {
    const { row, column } = placeOf(card, view.pairs);
    element.style.setProperty("--wave", String((row + column - 2) / Math.sqrt(view.pairs)));
    setAttributes(element, { "data-motion": "win" });
  }
}

/** Labels cards that have been laid out, until there is something to show on them. */
export function labelBlankCards() {
  for (const [row, { children }] of [...board.children].entries()) {
    for (const [column, cell] of [...children].entries()) {
      const place = say("board-place", { row: row + 1, column: column + 1 });
      setAttributes(cell.children[0], { "aria-label": `${place}, ${say("board-down")}` });
    }
  }
}

/** Repaints every card, for pictures, backs and voices that arrive after the cards were painted. */
export function repaintFaces() {
  if (!game) return;
  for (const [card, element] of cardElements().entries()) paintCard(element, card, game);
  paintZoom(game);
}

/** A round that has ended has no cards, so its ending takes the focus. */
export function focusBoard() {
  document.querySelector<HTMLElement>('#board [tabindex="0"], #ending-title')?.focus();
}

function paintCard(element: HTMLElement, card: number, view: GameView) {
  const { state, owner } = view.cards[card];
  const face = shownFace(view, card);
  const marked = card === view.marked;
  const place = placeName(card, view.pairs);
  const status = [
    view.settings.numbered && say("board-number", { number: card + 1 }),
    stateName(view.cards[card], view),
    state === "down" &&
      card in backs &&
      say(backs[card] ? "aids-back-striped" : "aids-back-dotted"),
    marked && say("board-marked"),
    owner !== null && view.mode.versus && seatNames(view)[owner],
  ];
  const label = [place, ...status].filter(Boolean).join(", ");
  setAttributes(element, {
    "data-state": state,
    "data-owner": view.mode.versus && owner,
    "data-side": backs[card],
    "data-marked": marked,
    // Clear the animations, or a newly drawn face would repeat the card's last one.
    "data-turn": null,
    "data-motion": null,
  });
  fillCard(element, face, label);
}

function placeName(card: number, pairs: number) {
  const { row, column } = placeOf(card, pairs);
  return say("board-place", { row, column });
}

function stateName({ state, face }: CardView, { gentle }: GameView) {
  if (state === "down" && face && gentle) return say("board-showing");
  if (state === "down") return say(face ? "board-remembered" : "board-down");
  return say(state === "up" ? "board-up" : "board-matched");
}

function paintZoom(view: GameView) {
  for (const [index, slot] of zoomed.entries()) {
    const face = index in view.turn_cards && shownFace(view, view.turn_cards[index]);
    if (face) slot.replaceChildren(stillCard("shown", face));
    else if (slot.firstChild) slot.replaceChildren();
  }
}
