// The controls that the explorers share: sliders, a chart's cursor, and its table of numbers.

import { find, html, setAttributes, setText, table } from "../ui/dom.js";

/**
 * A range input that shows its value beside its label.
 * @param {string} id
 * @param {() => void} onChange
 * @param {(value: number) => string} [format]
 */
export function slider(id, onChange, format = String) {
  const input = find(`#${id}`, HTMLInputElement);
  function show() {
    const text = format(input.valueAsNumber);
    setText(find(`#${id}-value`), text);
    input.setAttribute("aria-valuetext", text);
  }
  input.addEventListener("input", () => {
    show();
    onChange();
  });
  show();
  return {
    value: () => input.valueAsNumber,
    /** @param {{value?: number, max?: number}} changes */
    set(changes) {
      Object.assign(input, changes);
      show();
    },
  };
}

/** @type {Record<string, number>} */
const KEY_MOVES = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -5,
  PageUp: 5,
  Home: -Infinity,
  End: Infinity,
};

/** @typedef {{min: number, max: number, value: number, label: string, reading: string}} Place */

/**
 * Let a pointer or the keys move along a chart. To a screen reader, it is a slider.
 * @param {HTMLElement} holder
 * @param {(x: number) => number} valueAt The value under a position in the holder.
 * @param {(value: number) => void} onMove
 * @returns {(place: Place) => void} Tells the cursor where it is, and how far it may go.
 */
export function cursor(holder, valueAt, onMove) {
  let range = { min: 0, max: 0, value: 0 };
  /** @param {number} wanted */
  function move(wanted) {
    const value = Math.min(range.max, Math.max(range.min, Math.round(wanted)));
    if (value !== range.value) onMove(value);
  }
  /** @param {MouseEvent} event */
  const point = ({ clientX }) => move(valueAt(clientX - holder.getBoundingClientRect().left));
  holder.addEventListener("click", point);
  holder.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") point(event);
  });
  holder.addEventListener("keydown", (event) => {
    if (!(event.key in KEY_MOVES) || isShortcut(event)) return;
    event.preventDefault();
    move(range.value + KEY_MOVES[event.key]);
  });
  return ({ min, max, value, label, reading }) => {
    range = { min, max, value };
    setAttributes(holder, {
      role: "slider",
      tabindex: 0,
      "aria-label": label,
      "aria-valuemin": min,
      "aria-valuemax": max,
      "aria-valuenow": value,
      "aria-valuetext": reading,
    });
  };
}

/** @param {KeyboardEvent} event */
export function isShortcut({ altKey, ctrlKey, metaKey }) {
  return altKey || ctrlKey || metaKey;
}

/**
 * Put a chart's numbers in its `<details>`, which stays open if it was.
 * @param {string} id
 * @param {string} label
 * @param {string[]} headings
 * @param {string[][]} rows
 */
export function showNumbers(id, label, headings, rows) {
  const details = find(`#${id}`);
  const scroller = { class: "numbers", role: "group", tabindex: 0, "aria-label": label };
  details.querySelector(".numbers")?.remove();
  details.append(html("div", scroller, table(headings, rows)));
}
