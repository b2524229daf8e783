// Plays cards one after another. A turn's two cards are heard in full. Once play has moved on,
// those left over get only long enough for a word, so sound never falls far behind the board.

import type { FaceView } from "../generated/protocol.ts";
import { canHear, noteFailure, onHearingChange, setRefused, soundOf } from "./hearing.ts";
import { type OnEnd, type Sound, utter } from "./utter.ts";

interface Cue {
  face: FaceView;
  /** Has `data-sounding` while it is heard. */
  element: Element;
  hurried?: boolean;
}

/** In milliseconds. */
const A_WORD = 1500;
/** In milliseconds. Speech that starts straight after other speech was cancelled may be lost. */
const BREATH = 80;
const MOST_WAITING = 3;

let waiting: Cue[] = [];
let playing: (Cue & Sound & { began: number }) | undefined;
let breathing = false;
let timer = 0;
const listeners: (() => void)[] = [];

onHearingChange(advance);

export function isSounding() {
  return Boolean(playing) || waiting.length > 0;
}

/** @param listener Called when `isSounding` may have changed. */
export function onSounding(listener: () => void) {
  listeners.push(listener);
}

/** After whatever is playing, unless it is on its way already. */
export function hear(face: FaceView, element: Element) {
  if (!canHear(face)) return;
  const coming = [playing, ...waiting].find((cue) => cue?.element === element);
  if (coming) {
    coming.hurried = false;
    return setDeadline();
  }
  waiting.push({ face, element });
  if (waiting.length > MOST_WAITING) {
    if (playing) finish();
    else waiting.shift();
  }
  advance();
}

/** Play has moved on from all that is playing or waiting. */
export function hurry() {
  for (const cue of [playing, ...waiting]) if (cue) cue.hurried = true;
  setDeadline();
}

export function hush() {
  if (!isSounding()) return;
  waiting = [];
  finish();
  advance();
}

function advance() {
  waiting = waiting.filter(({ face }) => canHear(face));
  const [next] = waiting;
  if (next && !playing && !breathing && soundOf(next.face) === "ready") {
    waiting.shift();
    const sound = utter(next.face, (how) => queueMicrotask(() => ended(next, how)));
    playing = Object.assign(next, sound, { began: performance.now() });
    next.element.toggleAttribute("data-sounding", true);
    setDeadline();
  }
  for (const listener of listeners) listener();
}

function ended(cue: Cue, how: Parameters<OnEnd>[0]) {
  if (cue !== playing) return;
  finish();
  if (how === "refused") setRefused(true);
  if (how === "failed") noteFailure(cue.face);
}

/** Some browsers never say that a sound has ended, and the game must not wait for ever. */
function setDeadline() {
  if (!playing) return;
  const { began, hurried, longest } = playing;
  clearTimeout(timer);
  timer = window.setTimeout(finish, began + (hurried ? A_WORD : longest) - performance.now());
}

function finish() {
  if (!playing) return;
  clearTimeout(timer);
  playing.stop();
  playing.element.removeAttribute("data-sounding");
  playing = undefined;
  breathing = true;
  setTimeout(() => {
    breathing = false;
    advance();
  }, BREATH);
}
