// Converts a sound for use on a card, or says why it cannot be used. Only the samples are kept, so
// the result carries no metadata and plays in every browser.

import { askLater } from "../engine/ask.ts";
import { pageData } from "../platform/page-data.ts";
import { say } from "../ui/messages.ts";
import { MediaProblem } from "./new-media.ts";
import { toWav } from "./wav.ts";

/** A sound that never reaches this level is silence. */
const AUDIBLE = 0.005;
/**
 * A sound's ends are trimmed where they are below this share of its peak. A margin is left, so that
 * soft consonants survive.
 */
const QUIET = 0.03;
const MARGIN_SECONDS = 0.2;
/** Phones may put off reading a header until the sound is played. */
const HEADER_WAIT_MS = 1000;

export async function soundFromFile(file: Blob, name: string) {
  const check = (seconds: number) =>
    askLater("check_sound", { name, size: file.size, seconds }, (message) => {
      throw new MediaProblem(message);
    });
  await check(0);
  // A small file can hold an hour of sound, so check its stated length before decoding it.
  await check(await statedSeconds(file));
  const decoded = await decode(file, say("recording-unreadable", { name }));
  await check(decoded.duration);
  return encode(decoded, say("recording-file-silent", { name }));
}

/** Converts a recording from the microphone, which is in the browser's own format. */
export async function soundFromTake(take: Blob) {
  const silent = say("recording-silent");
  return encode(await decode(take, silent), silent);
}

/** The length in the file's header, or 0 if it gives none. */
async function statedSeconds(file: Blob): Promise<number> {
  const src = URL.createObjectURL(file);
  const audio = new Audio();
  await new Promise((done) => {
    Object.assign(audio, { preload: "metadata", onloadedmetadata: done, onerror: done, src });
    setTimeout(done, HEADER_WAIT_MS);
  });
  const { duration } = audio;
  // Release the audio element, because browsers allow only so many at once.
  audio.removeAttribute("src");
  audio.load();
  URL.revokeObjectURL(src);
  return Number.isFinite(duration) ? duration : 0;
}

async function decode(blob: Blob, ifUnreadable: string) {
  try {
    // Decoding resamples to the context's rate.
    const context = new OfflineAudioContext(1, 1, pageData.soundRate);
    return await context.decodeAudioData(await blob.arrayBuffer());
  } catch {
    throw new MediaProblem(ifUnreadable);
  }
}

function encode(decoded: AudioBuffer, ifSilent: string) {
  const { soundRate, soundSeconds } = pageData;
  // A recording can run a moment over the limit, because its timer is never exact.
  const samples = toMono(decoded).subarray(0, soundSeconds * soundRate);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (peak < AUDIBLE) throw new MediaProblem(ifSilent);
  const isLoud = (sample: number) => Math.abs(sample) > QUIET * peak;
  const margin = Math.round(MARGIN_SECONDS * soundRate);
  const start = Math.max(0, samples.findIndex(isLoud) - margin);
  const trimmed = samples.subarray(start, samples.findLastIndex(isLoud) + margin);
  return { type: "audio/wav", bytes: toWav(trimmed, soundRate) };
}

function toMono(decoded: AudioBuffer) {
  const mono = new Float32Array(decoded.length);
  const channels = decoded.numberOfChannels;
  for (let channel = 0; channel < channels; channel++) {
    decoded.getChannelData(channel).forEach((sample, index) => {
      mono[index] += sample / channels;
    });
  }
  return mono;
}
