// Records from the microphone, and releases it as soon as the recording ends.

import { MediaProblem } from "../media/new-media.ts";
import { pageData } from "../platform/page-data.ts";
import { say } from "../ui/messages.ts";

const TICK_MS = 100;

/**
 * Records until `stop` aborts or the time limit is reached. `onProgress` is first called when the
 * microphone starts to listen. Resolves to undefined if it was stopped before then.
 */
export async function recordTake(
  stop: AbortSignal,
  onProgress: (seconds: number) => void,
): Promise<Blob | undefined> {
  const opening = openMicrophone();
  // The player may never answer the browser's question, and the draft must not wait for that.
  const abandoned = new Promise<void>((done) => stop.addEventListener("abort", () => done()));
  const stream = await Promise.race([opening, abandoned]);
  if (!stream) {
    opening.then(release, () => {});
    return undefined;
  }
  let ticker = 0;
  try {
    if (stop.aborted) return undefined;
    const recorder = new MediaRecorder(stream);
    const parts: Blob[] = [];
    recorder.ondataavailable = ({ data }) => parts.push(data);
    const stopped = new Promise((resolve) => (recorder.onstop = resolve));
    const finish = () => recorder.state === "inactive" || recorder.stop();
    stop.addEventListener("abort", finish);
    recorder.start();
    const began = performance.now();
    onProgress(0);
    ticker = window.setInterval(() => {
      const seconds = (performance.now() - began) / 1000;
      if (seconds < pageData.soundSeconds) onProgress(seconds);
      else finish();
    }, TICK_MS);
    await stopped;
    return new Blob(parts);
  } finally {
    clearInterval(ticker);
    release(stream);
  }
}

function release(stream: MediaStream) {
  for (const track of stream.getTracks()) track.stop();
}

async function openMicrophone() {
  if (!isSecureContext) throw new MediaProblem(say("recording-insecure"));
  if (!navigator.mediaDevices || !("MediaRecorder" in window)) {
    throw new MediaProblem(say("recording-no-microphone"));
  }
  try {
    return await navigator.mediaDevices.getUserMedia({ audio: true });
  } catch (error) {
    const denied = error instanceof DOMException && /NotAllowed|Security/.test(error.name);
    throw new MediaProblem(say(denied ? "recording-denied" : "recording-no-microphone"));
  }
}
