// What the game plays. It is all on one pentatonic scale, so sounds that overlap still agree.

/** `pitch` is in hertz, `at` in seconds from now, `length` in seconds, and `volume` out of 1. */
export type Note = { pitch: number; at: number; length: number; volume: number };

const MIDDLE_C = 261.63;
const SEMITONES = [0, 2, 4, 7, 9];
/** The tune stops rising after this many matches in a row, or it would turn shrill. */
const LONGEST_RUN = 7;
const ENDINGS = [
  [5, 7, 8, 10],
  [5, 7, 8, 10, 8, 10],
  [5, 7, 8, 10, 8, 10, 12, 13, 15],
];

export const FLIP = [note(4, 0, 0.06, 0.09)];
export const TURN_BACK = [note(2, 0, 0.05, 0.04), note(1, 0.05, 0.05, 0.03)];
export const MISS = [note(3, 0.16, 0.22, 0.05), note(2, 0.3, 0.35, 0.04)];
/** The tune that ends a game which the computer won. */
export const CLOSE = [note(3, 0.5, 0.5, 0.06), note(5, 0.7, 0.9, 0.06)];

/**
 * Each match in a row starts a step higher, and from the third match the tune has an extra note.
 */
export function matchTune(run: number) {
  const first = 4 + Math.min(run, LONGEST_RUN);
  const steps = run < 3 ? [0, 2] : [0, 2, 3];
  return steps.map((step, index) => note(first + step, 0.08 + 0.085 * index, 0.5, 0.11));
}

/** A rising tune that ends on a chord. `size` is from 1 to 3. */
export function endingTune(size: number) {
  const climb = ENDINGS[size - 1].map((step, index) => note(step, 0.45 + 0.1 * index, 0.6, 0.09));
  const landing = climb[climb.length - 1].at;
  return [...climb, ...[0, 3, 7].map((step) => note(step, landing, 1.4, 0.05))];
}

/** `step` counts up the pentatonic scale from middle C. */
function note(step: number, at: number, length: number, volume: number): Note {
  const octaves = Math.floor(step / SEMITONES.length) + SEMITONES[step % SEMITONES.length] / 12;
  return { pitch: MIDDLE_C * 2 ** octaves, at, length, volume };
}
