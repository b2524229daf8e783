// Makes a double click or double tap count once, after a tap whose repeat would do harm.

const DOUBLE_TAP_MILLISECONDS = 400;
const FINGERTIP_PIXELS = 24;

/**
 * @typedef {object} Reach
 * @property {boolean} [onlyOnCards] The tap closed a panel, and a card may lie under the finger.
 * @property {boolean} [wholeRun] The player is drumming, to hurry the computer.
 */

/** @type {(Reach & {click: MouseEvent, card: Element | null}) | undefined} */
let first;

/**
 * @param {MouseEvent} click
 * @param {Reach} [reach]
 */
export function ignoreDouble(click, reach = {}) {
  // A keyboard's click has no count, and pressing a key twice is two presses.
  if (click.detail) first = { click, card: cardUnder(click), ...reach };
}

/** Listens before everything else. @param {MouseEvent} event */
export function dropDoubleTap(event) {
  if (!first) return;
  const { click, card, onlyOnCards, wholeRun } = first;
  const distance = Math.hypot(event.clientX - click.clientX, event.clientY - click.clientY);
  const pressed = cardUnder(event);
  const samePlace = pressed && card ? pressed === card : distance < FINGERTIP_PIXELS;
  const soon = event.timeStamp - click.timeStamp < DOUBLE_TAP_MILLISECONDS;
  // The system counts a slow double click, for those who have set it so.
  const repeat = samePlace && (event.detail === 2 || (event.detail > 0 && soon));
  if (repeat && (pressed || !onlyOnCards)) {
    event.stopImmediatePropagation();
    event.preventDefault();
    if (wholeRun) first.click = event;
  } else {
    first = undefined;
  }
}

/** @param {MouseEvent} event */
function cardUnder({ target }) {
  return target instanceof Element ? target.closest("[data-card]") : null;
}
