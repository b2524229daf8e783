// Whether a card can be heard on this device now. A card that cannot be heard shows its words.

import { view } from "../engine/ask.ts";
import type { FaceView } from "../generated/protocol.ts";
import { loadMedia, mediaAddress } from "../platform/media.ts";
import { voiceFor, voicesListed, watchVoices } from "./voices.ts";

/** The ids of the recordings that the page has already tried to load. */
const sought = new Set<string>();
/** Recordings and languages that would not play. */
const failed = new Set<string>();
const listeners = new Set<() => void>();
/** Browsers may refuse all sound until the page is pressed. */
let refused = false;

/** Returns a function that removes the listener. */
export function onHearingChange(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function hearingChanged() {
  for (const listener of listeners) listener();
}

/** Loads the recordings and looks for the voices that these faces will need. */
export async function prepareToHear(faces: FaceView[]) {
  failed.clear();
  if (faces.some(({ spoken }) => spoken)) watchVoices(hearingChanged);
  const ids = faces.flatMap(({ sound }) => sound || []);
  // The error can be ignored, because `soundOf` reports an unreadable recording as missing.
  await loadMedia(ids.filter((id) => !mediaAddress(id))).catch(() => {});
  for (const id of ids) sought.add(id);
  hearingChanged();
}

export function soundOf(face: FaceView): "none" | "loading" | "ready" | "missing" {
  if (!face.sound && !face.spoken) return "none";
  if (failed.has(face.sound || languageOf(face))) return "missing";
  if (face.sound ? mediaAddress(face.sound) : voiceFor(languageOf(face))) return "ready";
  return (face.sound ? sought.has(face.sound) : voicesListed) ? "missing" : "loading";
}

/** A sound that is still loading counts as audible, or the card's word would show for a moment. */
export function canHear(face: FaceView) {
  return !view.settings.muted && !refused && ["ready", "loading"].includes(soundOf(face));
}

export function languageOf(face: FaceView) {
  return face.language || document.documentElement.lang;
}

export function noteFailure(face: FaceView) {
  failed.add(face.sound || languageOf(face));
  hearingChanged();
}

export function setRefused(now: boolean) {
  if (now === refused) return;
  refused = now;
  hearingChanged();
}
