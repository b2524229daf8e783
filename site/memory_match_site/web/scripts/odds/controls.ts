// The controls that the explorers share: sliders, a chart's cursor, and its table of numbers.

import { byId, type ElementId, html, setAttributes, setText, table } from "../ui/dom.ts";

type SliderId = { [Id in ElementId]: `${Id}-value` extends ElementId ? Id : never }[ElementId];

/** A range input that shows its value beside its label. */
export function slider(
  id: SliderId,
  onChange: () => void,
  format: (value: number) => string = String,
) {
  const input = byId(id);
  function show() {
    const text = format(input.valueAsNumber);
    setText(byId(`${id}-value`), text);
    input.setAttribute("aria-valuetext", text);
  }
  input.addEventListener("input", () => {
    show();
    onChange();
  });
  show();
  return {
    value: () => input.valueAsNumber,
    set(changes: { value?: number; max?: number }) {
      Object.assign(input, changes);
      show();
    },
  };
}

const KEY_MOVES: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -5,
  PageUp: 5,
  Home: -Infinity,
  End: Infinity,
};

type Place = { min: number; max: number; value: number; label: string; reading: string };

/**
 * Lets a pointer or the keys move along a chart, which a screen reader presents as a slider.
 * `valueAt` gives the value at a position in the holder. Call the returned function to tell the
 * cursor where it is and how far it may go.
 */
export function cursor(
  holder: HTMLElement,
  valueAt: (x: number) => number,
  onMove: (value: number) => void,
): (place: Place) => void {
  let range = { min: 0, max: 0, value: 0 };
  function move(wanted: number) {
    const value = Math.min(range.max, Math.max(range.min, Math.round(wanted)));
    if (value !== range.value) onMove(value);
  }
  const point = ({ clientX }: MouseEvent) =>
    move(valueAt(clientX - holder.getBoundingClientRect().left));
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

export function isShortcut({ altKey, ctrlKey, metaKey }: KeyboardEvent) {
  return altKey || ctrlKey || metaKey;
}

/** Put a chart's numbers in its `<details>`, which stays open if it was. */
export function showNumbers(id: ElementId, label: string, headings: string[], rows: string[][]) {
  const details = byId(id);
  const scroller = { class: "numbers", role: "group", tabindex: 0, "aria-label": label };
  details.querySelector(".numbers")?.remove();
  details.append(html("div", scroller, table(headings, rows)));
}
