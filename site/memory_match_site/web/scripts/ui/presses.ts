// One rule for the whole page: a press reaches only what it was aimed at. The second half of a
// double tap was aimed at the same control as the first, whatever lies under the finger by then.

const MILLISECONDS = { double: 400, steady: 500, toReact: 600, toStop: 1000 };
const PIXELS = { finger: 24, mouse: 4 };
const CONTROLS = "button, a, input, select, textarea, summary, label, dialog";

interface Press {
  /** Chrome moves a touch's click, but not this. */
  down: PointerEvent | KeyboardEvent;
  control: Element | null;
  /** A press in the same place before this time repeats it. */
  until: number;
  /** A repeat is dropped even if it lands on the same control. */
  once?: boolean;
  /** Up to this time, each repeat makes room for another. */
  runUntil?: number;
}

/** How the coming click began, unless a key is making it. */
let pointer: PointerEvent | undefined;
/** The latest press that counted. */
let last: Press | undefined;
let gone: { control: Element; box: DOMRect; until: number } | undefined;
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

/** The key does nothing more until it is let go. */
export function spendKey(event: KeyboardEvent) {
  event.preventDefault();
  spentKey = event.code;
}

export function isClickingKey({ key }: KeyboardEvent) {
  return key === "Enter" || key === " ";
}

/** Someone tapping or pressing a key steadily needs a moment to notice that they should stop. */
export function ignoreRestOfRun() {
  if (!last) return;
  last.once = true;
  last.until += MILLISECONDS.steady - MILLISECONDS.double;
  last.runUntil = performance.now() + MILLISECONDS.toStop;
}

/** Call before a timer may hide a control, as a press may be on its way there. It forces layout. */
export function expectLatePress(control: Element) {
  const box = control.getBoundingClientRect();
  if (box.width) gone = { control, box, until: performance.now() + MILLISECONDS.toReact };
}

/** Make the click that the browser did not. */
export function clickFor(control: HTMLElement, down: PointerEvent) {
  pointer = down;
  control.click();
}

function onClick(event: MouseEvent) {
  if (!pointer) return;
  if (isStray(event)) dropRepeat(event);
  else remember(pointer, event);
  pointer = undefined;
}

function onKeyDown(event: KeyboardEvent) {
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
function onKeyUp(event: KeyboardEvent) {
  if (event.code !== spentKey) return;
  spentKey = "";
  event.preventDefault();
}

/** Outside a run, pressing a key twice is two presses. */
function continuesRun(event: KeyboardEvent) {
  if (!last?.runUntil || event.timeStamp >= last.until) return false;
  const sameKey = last.down instanceof KeyboardEvent && last.down.code === event.code;
  // Focus leaves a control that hides, without the player having aimed elsewhere.
  return sameKey && (last.control === controlOf(event) || last.control?.hasAttribute("hidden"));
}

function isStray(event: MouseEvent) {
  return pointer !== undefined && (isRepeat(event, pointer) || isLate(event, pointer));
}

function isRepeat(event: MouseEvent, down: PointerEvent) {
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

function isLate(event: MouseEvent, down: PointerEvent) {
  if (!gone || down.timeStamp >= gone.until || !gone.control.hasAttribute("hidden")) return false;
  const { left, right, top, bottom } = gone.box;
  const { clientX: x, clientY: y } = down;
  const outside = Math.max(left - x, x - right, top - y, y - bottom);
  return outside < (isCell(controlOf(event)) ? 0 : reachOf(down));
}

function remember(down: Press["down"], event: Event) {
  last = { down, control: controlOf(event), until: event.timeStamp + MILLISECONDS.double };
}

function dropRepeat(event: Event) {
  drop(event);
  if (last?.runUntil) last.until = Math.min(event.timeStamp + MILLISECONDS.steady, last.runUntil);
}

function drop(event: Event) {
  event.stopImmediatePropagation();
  event.preventDefault();
}

function controlOf({ target }: Event) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** A grid's cells never move, so a press on one was meant for it. */
function isCell(control: Element | null) {
  return Boolean(control?.matches("[role=gridcell] > *"));
}

function reachOf({ pointerType }: PointerEvent) {
  return pointerType === "mouse" ? PIXELS.mouse : PIXELS.finger;
}
