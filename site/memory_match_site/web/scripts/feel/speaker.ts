// Plays notes on a small wooden xylophone, made with Web Audio. With no audio it does nothing.

import type { Note } from "./tunes.ts";

/** A struck bar: its note, and a brief overtone two octaves up. */
const PARTIALS = [
  { pitch: 1, length: 1, volume: 1 },
  { pitch: 4, length: 0.25, volume: 0.2 },
];
/** How many seconds a note takes to reach its full volume. */
const ATTACK = 0.005;
/** A sound that is more milliseconds late than this would seem to belong to something else. */
const TOO_LATE = 400;
/** Suspend the context after this many idle milliseconds, as it keeps the device's audio awake. */
const REST_AFTER = 20_000;

let context: AudioContext | undefined;
let resting = 0;

/** Call this only after the player has pressed something, or the browser will refuse to play. */
export async function play(notes: Note[]) {
  const asked = performance.now();
  try {
    context ??= new AudioContext();
    const audio = context;
    clearTimeout(resting);
    resting = window.setTimeout(() => context?.suspend().catch(() => {}), REST_AFTER);
    if (audio.state !== "running") await audio.resume();
    if (performance.now() - asked < TOO_LATE) for (const note of notes) strike(audio, note);
  } catch {
    // There is no Web Audio, or no device to play on.
  }
}

/** Safari starts audio only from within a press. */
export function wake() {
  if (context?.state !== "running") context?.resume().catch(() => {});
}

/** Stops even what is already playing. */
export function silence() {
  context?.close().catch(() => {});
  context = undefined;
}

function strike(audio: AudioContext, { pitch, at, length, volume }: Note) {
  const start = audio.currentTime + ATTACK + at;
  for (const partial of PARTIALS) {
    const end = start + ATTACK + length * partial.length;
    const tone = new OscillatorNode(audio, { frequency: pitch * partial.pitch });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume * partial.volume, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(0.0005, end);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
