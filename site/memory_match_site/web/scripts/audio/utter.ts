// Makes one card's sound: its recording, or its words in the device's voice.

import type { FaceView } from "../generated/protocol.ts";
import { mediaAddress } from "../platform/media.ts";
import { languageOf, soundOf } from "./hearing.ts";
import { voiceFor } from "./voices.ts";

export type OnEnd = (how: "ended" | "refused" | "failed") => void;
/** A sound that is playing. `longest` is the most milliseconds that it should take. */
export type Sound = { stop: () => void; longest: number };

/** The milliseconds allowed for speech, which are enough for a slow voice. */
const SPEECH = { toStart: 2500, aCharacter: 150 };
/**
 * The milliseconds allowed for a recording: a little more than the longest that a deck may hold.
 */
const RECORDING = 12_000;

/** All recordings share one element, because Safari permits playback element by element. */
let audio: HTMLAudioElement | undefined;
let hasSpoken = false;

/**
 * Starts a face's sound, which must be ready. The browser may never call `onEnd`, and it is not
 * called once the sound has been stopped.
 */
export function utter(face: FaceView, onEnd: OnEnd): Sound {
  return face.sound ? playRecording(face, onEnd) : speak(face, onEnd);
}

/**
 * Safari starts a page's first speech, and an element's first sound, only during a press. The
 * computer's cards and queued cards sound later than that, so this uses a press to start both
 * silently.
 */
export function unlockSound(faces: FaceView[]) {
  if (!audio && faces.some(({ sound }) => sound)) {
    audio = new Audio();
    audio.load();
  }
  const spoken = !hasSpoken && faces.find((face) => face.spoken && soundOf(face) === "ready");
  if (spoken) speak({ ...spoken, text: "" }, () => {});
}

function playRecording({ sound }: FaceView, onEnd: OnEnd) {
  audio ??= new Audio();
  const player = audio;
  player.onended = () => onEnd("ended");
  player.onerror = () => onEnd("failed");
  player.src = mediaAddress(sound) ?? "";
  player.play().catch(({ name }) => name === "NotAllowedError" && onEnd("refused"));
  const stop = () => {
    player.onended = player.onerror = null;
    player.pause();
  };
  return { stop, longest: RECORDING };
}

function speak(face: FaceView, onEnd: OnEnd) {
  const voice = voiceFor(languageOf(face));
  // An utterance with no voice set may be spoken by a remote voice, which sends the text away.
  if (!voice) throw new Error(`No voice for ${languageOf(face)}.`);
  const utterance = new SpeechSynthesisUtterance(face.text);
  utterance.voice = voice;
  utterance.lang = voice.lang.replaceAll("_", "-");
  let over = false;
  const end: OnEnd = (how) => {
    if (over) return;
    over = true;
    onEnd(how);
  };
  utterance.onend = () => end("ended");
  utterance.onerror = ({ error }) => {
    if (error === "not-allowed") end("refused");
    else end(["interrupted", "canceled", "audio-busy"].includes(error) ? "ended" : "failed");
  };
  speechSynthesis.speak(utterance);
  hasSpoken ||= navigator.userActivation?.isActive ?? true;
  const stop = () => {
    // This closure also keeps the utterance alive. If it were garbage collected, its events would
    // be lost.
    utterance.onend = utterance.onerror = null;
    if (!over) speechSynthesis.cancel();
  };
  return { stop, longest: SPEECH.toStart + SPEECH.aCharacter * face.text.length };
}
