// Paints the cards. Only those that changed are touched, and a hidden face is not in the DOM.

import { drawFace, faceName, stillCard } from "../cards/faces.js";
import { placeOf } from "../cards/grid.js";
import { playerName } from "../cards/names.js";
import { view } from "../engine/ask.js";
import { find, html, setAttributes } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { board, cardElements, layOut, nameSeats } from "./layout.js";

/** @typedef {import("../engine/types.js").View} View */

const zoomed = [...find("#zoom").children];

/** @type {import("../engine/ask.js").Painter} */
export function paintBoard(view, previous) {
  if (view.ticket === previous?.ticket) return;
  const before = view.attempt === previous?.attempt ? previous : undefined;
  if (!before) {
    const hadFocus = board.contains(document.activeElement);
    layOut(view, view.longest_text);
    if (view.points.length > 1)
      nameSeats(view.points.map((_, seat) => playerName(view.mode, seat)));
    if (hadFocus) focusBoard();
  }
  setAttributes(board, { "data-player": view.player, "data-locked": view.locked });
  for (const [card, element] of cardElements().entries()) {
    const changed = !before || look(view, card) !== look(before, card);
    if (changed) paintCard(element, card, view);
    if (changed || view.result) animate(element, card, view, before);
  }
  if (view.deck !== "shapes") paintZoom(view);
}

/** For the cards that the first paint made, until the engine has a game to show. */
export function labelBlankCards() {
  const cards = cardElements();
  for (const [card, element] of cards.entries()) {
    const label = `${placeName(card, cards.length / 2)}, ${say("board-down")}`;
    setAttributes(element, { "aria-label": label });
  }
}

/** For pictures that arrive after their cards were painted. */
export function repaintFaces() {
  for (const [card, element] of cardElements().entries()) paintCard(element, card, view);
  paintZoom(view);
}

export function focusBoard() {
  find('[tabindex="0"]', HTMLElement, board).focus();
}

/**
 * @param {View} view
 * @param {number} card
 */
function look({ cards, marked }, card) {
  return `${cards[card].state} ${cards[card].owner} ${"face" in cards[card]} ${card === marked}`;
}

/**
 * @param {HTMLElement} element
 * @param {number} card
 * @param {View} view
 */
function paintCard(element, card, view) {
  const { state, face, owner } = view.cards[card];
  const marked = card === view.marked;
  const place = placeName(card, view.pairs);
  const status = [
    stateName(view.cards[card]),
    marked && say("board-marked"),
    owner !== undefined && view.points.length > 1 && playerName(view.mode, owner),
  ];
  const label = [place, ...status].filter(Boolean).join(", ");
  // A label has one language, so a face in another is named by the button's content instead.
  const foreign = Boolean(face?.language);
  setAttributes(element, {
    "data-state": state,
    "data-face": face && (face.shape ?? face.text),
    "data-owner": view.points.length > 1 && owner,
    "data-marked": marked,
    "aria-label": !foreign && (face ? `${label}, ${faceName(face)}` : label),
  });
  element.replaceChildren(...(face ? [drawFace(face)] : []));
  if (foreign) element.prepend(html("span", { class: "visually-hidden" }, `${label}, `));
}

/**
 * @param {number} card
 * @param {number} pairs
 */
function placeName(card, pairs) {
  const { row, column } = placeOf(card, pairs);
  return say("board-place", { row, column });
}

/** @param {import("../engine/types.js").Card} card */
function stateName({ state, face }) {
  if (state === "down") return say(face ? "board-remembered" : "board-down");
  return say(state === "up" ? "board-up" : "board-matched");
}

/**
 * @param {HTMLElement} element
 * @param {number} card
 * @param {View} view
 * @param {View} [before]
 */
function animate(element, card, view, before) {
  const { state } = view.cards[card];
  const moved = before && state !== before.cards[card].state;
  const motion = { up: "show", down: "hide", matched: "match" }[state];
  if (before && view.result) {
    const { row, column } = placeOf(card, view.pairs);
    element.style.setProperty("--wave", String(row + column - 2));
    setAttributes(element, { "data-motion": "win" });
  } else {
    element.removeAttribute("style");
    setAttributes(element, { "data-motion": moved && motion });
  }
}

/** @param {View} view */
function paintZoom({ cards, turn_cards }) {
  for (const [index, slot] of zoomed.entries()) {
    const face = cards[turn_cards[index]]?.face;
    if (face) slot.replaceChildren(stillCard("shown", face));
    else if (slot.firstChild) slot.replaceChildren();
  }
}
