// One rule for the whole page: a press reaches only what it was aimed at. The second half of a
// double tap was aimed at the same control as the first, whatever lies under the finger by then.

const MILLISECONDS = { double: 400, steady: 500, toReact: 600, toStop: 1000 };
const PIXELS = { finger: 24, mouse: 4 };
const CONTROLS = "button, a, input, select, textarea, summary, label, dialog";

/**
 * @typedef {object} Press
 * @property {PointerEvent | KeyboardEvent} down Chrome moves a touch's click, but not this.
 * @property {Element | null} control
 * @property {number} until A press in the same place before this time repeats it.
 * @property {boolean} [once] A repeat is dropped even if it lands on the same control.
 * @property {number} [runUntil] Up to this time, each repeat makes room for another.
 */

/** @type {PointerEvent | undefined} How the coming click began, unless a key is making it. */
let pointer;
/** @type {Press | undefined} The latest press that counted. */
let last;
/** @type {{control: Element, box: DOMRect, until: number} | undefined} */
let gone;
let spentKey = "";

/** Call before anything else listens. */
export function guardPresses() {
  addEventListener("pointerdown", (event) => (pointer = event), true);
  addEventListener("pointercancel", () => (pointer = undefined), true);
  // This is what moves focus, and opens a select.
  addEventListener("mousedown", (event) => isStray(event) && drop(event), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("keyup", onKeyUp, true);
}

/** The press being handled has changed what its control does, so a double tap must count once. */
export function countOnce() {
  if (last) last.once = true;
}

/** The key does nothing more until it is let go. @param {KeyboardEvent} event */
export function spendKey(event) {
  event.preventDefault();
  spentKey = event.code;
}

/** @param {KeyboardEvent} event */
export function isClickingKey({ key }) {
  return key === "Enter" || key === " ";
}

/** Someone tapping or pressing a key steadily needs a moment to notice that they should stop. */
export function ignoreRestOfRun() {
  if (!last) return;
  last.once = true;
  last.until += MILLISECONDS.steady - MILLISECONDS.double;
  last.runUntil = performance.now() + MILLISECONDS.toStop;
}

/**
 * Call before a timer may hide a control, as a press may be on its way there. It forces layout.
 * @param {Element} control
 */
export function expectLatePress(control) {
  const box = control.getBoundingClientRect();
  if (box.width) gone = { control, box, until: performance.now() + MILLISECONDS.toReact };
}

/**
 * Make the click that the browser did not.
 * @param {HTMLElement} control
 * @param {PointerEvent} down
 */
export function clickFor(control, down) {
  pointer = down;
  control.click();
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (!pointer) return;
  if (isStray(event)) dropRepeat(event);
  else remember(pointer, event);
  pointer = undefined;
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  pointer = undefined;
  if (event.repeat) {
    const clicks = isClickingKey(event) && event.target instanceof HTMLButtonElement;
    if (clicks || event.code === spentKey) drop(event);
  } else if (isClickingKey(event) && continuesRun(event)) {
    spendKey(event);
    dropRepeat(event);
  } else {
    remember(event, event);
  }
}

/** Space clicks on its way up, in some browsers even if it was cancelled on its way down. */
function onKeyUp(/** @type {KeyboardEvent} */ event) {
  if (event.code !== spentKey) return;
  spentKey = "";
  event.preventDefault();
}

/** Outside a run, pressing a key twice is two presses. @param {KeyboardEvent} event */
function continuesRun(event) {
  if (!last?.runUntil || event.timeStamp >= last.until) return false;
  const sameKey = last.down instanceof KeyboardEvent && last.down.code === event.code;
  // Focus leaves a control that hides, without the player having aimed elsewhere.
  return sameKey && (last.control === controlOf(event) || last.control?.hasAttribute("hidden"));
}

/** @param {MouseEvent} event */
function isStray(event) {
  return pointer !== undefined && (isRepeat(event, pointer) || isLate(event, pointer));
}

/**
 * @param {MouseEvent} event
 * @param {PointerEvent} down
 */
function isRepeat(event, down) {
  if (!(last?.down instanceof PointerEvent)) return false;
  // The system counts a slow double click, for those who have set it so.
  const counted = event.detail === 2 && down.pointerType === "mouse";
  if (!counted && down.timeStamp >= last.until) return false;
  const control = controlOf(event);
  if (control === last.control) return Boolean(last.once);
  if (isCell(control) && isCell(last.control)) return false;
  const distance = Math.hypot(down.clientX - last.down.clientX, down.clientY - last.down.clientY);
  return distance < reachOf(down);
}

/**
 * @param {MouseEvent} event
 * @param {PointerEvent} down
 */
function isLate(event, down) {
  if (!gone || down.timeStamp >= gone.until || !gone.control.hasAttribute("hidden")) return false;
  const { left, right, top, bottom } = gone.box;
  const { clientX: x, clientY: y } = down;
  const outside = Math.max(left - x, x - right, top - y, y - bottom);
  return outside < (isCell(controlOf(event)) ? 0 : reachOf(down));
}

/**
 * @param {Press["down"]} down
 * @param {Event} event
 */
function remember(down, event) {
  last = { down, control: controlOf(event), until: event.timeStamp + MILLISECONDS.double };
}

/** @param {Event} event */
function dropRepeat(event) {
  drop(event);
  if (last?.runUntil) last.until = Math.min(event.timeStamp + MILLISECONDS.steady, last.runUntil);
}

/** @param {Event} event */
function drop(event) {
  event.stopImmediatePropagation();
  event.preventDefault();
}

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** A grid's cells never move, so a press on one was meant for it. @param {Element | null} control */
function isCell(control) {
  return Boolean(control?.matches("[role=gridcell] > *"));
}

/** @param {PointerEvent} down */
function reachOf({ pointerType }) {
  return pointerType === "mouse" ? PIXELS.mouse : PIXELS.finger;
}
