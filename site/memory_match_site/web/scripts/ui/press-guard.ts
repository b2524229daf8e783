// One rule for the whole page: a press reaches only what it was aimed at. The second half of a
// double tap was aimed at the same control as the first, whatever lies under the finger by then.
// This file decides which presses count, and presses.ts connects it to the page's events.

const MILLISECONDS = { double: 400, steady: 500, toReact: 600, toStop: 1000 };
const PIXELS = { finger: 24, mouse: 4 };

/** What the guard needs to know about the page. */
interface Page<Control> {
  now: () => number;
  isHidden: (control: Control) => boolean;
  /** A grid's cells never move, so a press on one was meant for it. */
  isCell: (control: Control) => boolean;
}

/**
 * Where a press began. Chrome may move a touch's click to a nearby control, but not its
 * pointerdown.
 */
export type PointerDown = Pick<PointerEvent, "timeStamp" | "clientX" | "clientY" | "pointerType">;
type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

/** For how many more milliseconds a press on a control is stray, or undefined if none ever is. */
export type Grace<Control> = (control: Control) => number | undefined;

interface Click<Control> {
  control: Control | null;
  timeStamp: number;
  /** The system's count of clicks in a row. */
  detail: number;
}

interface KeyDown<Control> {
  control: Control | null;
  timeStamp: number;
  code: string;
  repeat: boolean;
  /** Whether the key is Enter or Space. */
  isClickingKey: boolean;
  isOnButton: boolean;
}

interface Press<Control> {
  /** A press is made with either a pointer or a key. */
  pointer?: PointerDown;
  key?: string;
  control: Control | null;
  /** A press in the same place before this time is a repeat of this press. */
  until: number;
  /** A repeat is dropped even if it lands on the same control. */
  once?: boolean;
  /** Up to this time, each repeat extends `until`, so that the next repeat is dropped too. */
  runUntil?: number;
}

export class PressGuard<Control> {
  /** The pointerdown that began the coming click, or undefined if a key is making the click. */
  pointer: PointerDown | undefined;
  /** The code of a key that does nothing more until it is let go. */
  spentKey = "";
  private readonly page: Page<Control>;
  /** The latest press that counted. */
  private last: Press<Control> | undefined;
  /** A control that a timer may just have hidden. */
  private gone: { control: Control; box: Box; until: number } | undefined;
  /** Controls whose meaning has just changed, so that a press which began earlier is stray. */
  private changed: { graceFor: Grace<Control>; at: number } | undefined;

  constructor(page: Page<Control>) {
    this.page = page;
  }

  countOnce() {
    if (this.last) this.last.once = true;
  }

  ignoreRestOfRun() {
    if (!this.last) return;
    this.last.once = true;
    this.last.until += MILLISECONDS.steady - MILLISECONDS.double;
    this.last.runUntil = this.page.now() + MILLISECONDS.toStop;
  }

  expectLatePress(control: Control, box: Box) {
    this.gone = { control, box, until: this.page.now() + MILLISECONDS.toReact };
  }

  ignoreEarlyPresses(graceFor: Grace<Control>) {
    this.changed = { graceFor, at: this.page.now() };
  }

  isStray(click: Click<Control>) {
    const { pointer } = this;
    if (!pointer) return false;
    const early = this.isEarly(click.control, pointer.timeStamp);
    return early || this.isRepeat(click, pointer) || this.isLate(click, pointer);
  }

  /** Returns whether the click counts. */
  click(click: Click<Control>) {
    const { pointer } = this;
    if (!pointer) return true;
    const stray = this.isStray(click);
    if (stray) this.extendRun(click.timeStamp);
    else this.remember({ pointer }, click);
    this.pointer = undefined;
    return !stray;
  }

  /** Returns whether the key press counts. */
  keyDown(key: KeyDown<Control>) {
    this.pointer = undefined;
    if (key.repeat) return !(key.isClickingKey && key.isOnButton) && key.code !== this.spentKey;
    if (key.isClickingKey && (this.continuesRun(key) || this.isEarly(key.control, key.timeStamp))) {
      this.spentKey = key.code;
      this.extendRun(key.timeStamp);
      return false;
    }
    this.remember({ key: key.code }, key);
    return true;
  }

  /** Returns whether the key's release counts. */
  keyUp(code: string) {
    if (code !== this.spentKey) return true;
    this.spentKey = "";
    return false;
  }

  /**
   * Whether a key continues a run that is being ignored. Otherwise, a second press always counts.
   */
  private continuesRun({ code, control, timeStamp }: KeyDown<Control>) {
    const { last } = this;
    if (!last?.runUntil || timeStamp >= last.until || last.key !== code) return false;
    // Focus leaves a control that hides, without the player having aimed elsewhere.
    return last.control === control || (last.control !== null && this.page.isHidden(last.control));
  }

  private isRepeat({ control, detail }: Click<Control>, down: PointerDown) {
    const { last } = this;
    if (!last?.pointer) return false;
    // Trust the system's click count too, because some people set a slower double click.
    const counted = detail === 2 && down.pointerType === "mouse";
    if (!counted && down.timeStamp >= last.until) return false;
    if (control === last.control) return Boolean(last.once);
    if (this.isCell(control) && this.isCell(last.control)) return false;
    const { clientX, clientY } = last.pointer;
    return Math.hypot(down.clientX - clientX, down.clientY - clientY) < reachOf(down);
  }

  private isEarly(control: Control | null, began: number) {
    const { changed } = this;
    if (!changed || control === null) return false;
    const grace = changed.graceFor(control);
    return grace !== undefined && began < changed.at + grace;
  }

  private isLate({ control }: Click<Control>, down: PointerDown) {
    const { gone } = this;
    if (!gone || down.timeStamp >= gone.until || !this.page.isHidden(gone.control)) return false;
    const { left, right, top, bottom } = gone.box;
    const { clientX: x, clientY: y } = down;
    const outside = Math.max(left - x, x - right, top - y, y - bottom);
    return outside < (this.isCell(control) ? 0 : reachOf(down));
  }

  private remember(
    how: Pick<Press<Control>, "pointer" | "key">,
    { control, timeStamp }: Click<Control> | KeyDown<Control>,
  ) {
    this.last = { ...how, control, until: timeStamp + MILLISECONDS.double };
  }

  private extendRun(timeStamp: number) {
    const { last } = this;
    if (last?.runUntil) last.until = Math.min(timeStamp + MILLISECONDS.steady, last.runUntil);
  }

  private isCell(control: Control | null) {
    return control !== null && this.page.isCell(control);
  }
}

function reachOf({ pointerType }: PointerDown) {
  return pointerType === "mouse" ? PIXELS.mouse : PIXELS.finger;
}
