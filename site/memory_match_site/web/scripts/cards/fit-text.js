// Sizes a card's text to its card: as large as fits, breaking words only as a last resort.

import { html } from "../ui/dom.js";

const SMALLEST = 11;
const SMALLEST_BOLD = 14;
const LONG_WORD = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]{8,}/gu;
const LINE_HEIGHT = 1.2;

// Observers run after layout and before paint, so text is never seen at the wrong size.
const observer = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (!target.isConnected) observer.unobserve(target);
    else if (target instanceof HTMLElement && target.clientHeight) fit(target);
  }
});

/** @param {HTMLElement} holder Its one child holds the text. */
export function keepFitted(holder) {
  observer.observe(holder);
}

/** @param {HTMLElement} holder */
function fit(holder) {
  const text = /** @type {HTMLElement} */ (holder.firstElementChild);
  const words = text.textContent;
  const room = holder.clientHeight - 2;
  // Short words stop well before the edges, so that a board's cards look like one set.
  const largest = Math.min(room * 0.55, 14 + holder.clientWidth * 0.16);
  const largestBroken = Math.min(largest, holder.clientWidth * 0.13);
  /** @param {number} size */
  const fits = (size) => {
    text.style.fontSize = `${size}px`;
    return text.scrollWidth <= text.clientWidth && text.offsetHeight <= room;
  };
  /** @type {(classes: string, min: number, max: number) => boolean} */
  const fitsAs = (classes, min, max) => {
    text.className = `text ${classes}`;
    return fitsAtLargest(min, max, fits);
  };
  text.replaceChildren(words);
  if (fitsAs("", SMALLEST_BOLD, largest) || fitsAs("narrow", SMALLEST, SMALLEST_BOLD)) return;
  if (fitsAs("narrow hyphenated", SMALLEST, largestBroken)) return;
  // The browser has no dictionary for these words, so any break at least shows a hyphen.
  text.replaceChildren(...withBreaks(words));
  if (fitsAs("narrow broken", SMALLEST, largestBroken)) return;
  text.classList.add("cut");
  text.style.webkitLineClamp = String(Math.max(1, Math.floor(room / (SMALLEST * LINE_HEIGHT))));
}

/**
 * Lets long words of an alphabet break anywhere but their first and last three letters.
 * @param {string} words
 */
function withBreaks(words) {
  const pieces = words
    .replace(LONG_WORD, (word) => word.replace(/(?<=.{3})(?=.{3})/gu, "\n"))
    .split("\n");
  return pieces.flatMap((piece, index) => (index ? [html("i"), piece] : [piece]));
}

/**
 * Leaves the text at the largest size that fits, or at `min` if none does.
 * @param {number} min
 * @param {number} max
 * @param {(size: number) => boolean} fits
 */
function fitsAtLargest(min, max, fits) {
  let [low, high] = [min, Math.floor(max)];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return fits(low);
}
