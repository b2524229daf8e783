// Makes one card's sound: its recording, or its words in the device's voice.

import type { FaceView } from "../generated/protocol.ts";
import { mediaAddress } from "../platform/media.ts";
import { languageOf, soundOf } from "./hearing.ts";
import { voiceFor } from "./voices.ts";

export type OnEnd = (how: "ended" | "refused" | "failed") => void;
/** `longest` is in milliseconds. */
export type Sound = { stop: () => void; longest: number };

/** In milliseconds, with room for a slow voice. */
const SPEECH = { toStart: 2500, aCharacter: 150 };
/** In milliseconds: a little over the longest that a deck may hold. */
const RECORDING = 12_000;

/** One for all, since Safari gives leave to each element. */
let audio: HTMLAudioElement | undefined;
let hasSpoken = false;

/**
 * `onEnd` may never be called, and is not called once the sound has been stopped.
 * @param face Its sound must be ready.
 */
export function utter(face: FaceView, onEnd: OnEnd): Sound {
  return face.sound ? playRecording(face, onEnd) : speak(face, onEnd);
}

/**
 * Safari starts a page's first speech, and an element's first sound, only within a press. The
 * computer's cards, and a card that waits for another, come later than that.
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
  // With no voice of its own, an utterance may be given to a remote one.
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
    // This also holds on to the utterance, whose events are lost if it is collected.
    utterance.onend = utterance.onerror = null;
    if (!over) speechSynthesis.cancel();
  };
  return { stop, longest: SPEECH.toStart + SPEECH.aCharacter * face.text.length };
}
