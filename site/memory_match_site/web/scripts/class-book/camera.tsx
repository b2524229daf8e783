// Shows the camera's picture, and reads the QR codes in it. The picture never leaves the page.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { decodeQR } from "qr/decode.js";
import { Button } from "../ui/components/button.tsx";
import { Choice } from "../ui/components/field.tsx";
import { say } from "../ui/messages.ts";
import { watchSightings } from "./sightings.ts";

const MILLISECONDS_BETWEEN_FRAMES = 80;
/** A code at arm's length is a small part of the picture, so it needs all the detail there is. */
const WANTED = { width: 1920, height: 1080, facingMode: "environment" };

type Props = {
  /** Is called once for each showing of a code. No other is read until it has settled. */
  onCode: (text: string) => Promise<unknown>;
  /** A button to offer when the camera cannot be used. */
  instead: ComponentChildren;
};
type Running = { cameras: MediaDeviceInfo[]; id?: string; mirrored: boolean };

export function Camera({ onCode, instead }: Props) {
  const video = useRef<HTMLVideoElement>(null);
  const [isNew] = useState(watchSightings);
  const [wish, setWish] = useState<{ id?: string }>({});
  const [running, setRunning] = useState<Running>();
  const [problem, setProblem] = useState("");
  const visible = usePageVisible();

  async function run(screen: HTMLVideoElement, signal: AbortSignal) {
    const deviceId = wish.id ? { exact: wish.id } : undefined;
    const stream = await navigator.mediaDevices.getUserMedia({ video: { ...WANTED, deviceId } });
    const [track] = stream.getVideoTracks();
    if (signal.aborted) return track.stop();
    signal.addEventListener("abort", () => track.stop());
    track.addEventListener("ended", () => setProblem(say("class-camera-failed")));
    screen.srcObject = stream;
    const devices = await navigator.mediaDevices.enumerateDevices();
    const { deviceId: id, facingMode } = track.getSettings();
    const cameras = devices.filter(({ kind }) => kind === "videoinput");
    setRunning({ cameras, id, mirrored: facingMode !== "environment" });
    const canvas = document.createElement("canvas");
    while (track.readyState === "live") {
      const text = readFrame(screen, canvas);
      if (isNew(text) && text) await onCode(text).catch(reportError);
      await new Promise((next) => setTimeout(next, MILLISECONDS_BETWEEN_FRAMES));
    }
  }

  useLayoutEffect(() => {
    if (!isSecureContext) return setProblem(say("class-camera-insecure"));
    if (!visible || !video.current) return;
    const stopping = new AbortController();
    const { signal } = stopping;
    setProblem("");
    run(video.current, signal).catch((error) => signal.aborted || setProblem(explain(error)));
    return () => stopping.abort();
  }, [wish, visible]);

  return (
    <div class="class-camera">
      <div class="picture" hidden={Boolean(problem)}>
        <video ref={video} class={running?.mirrored ? "mirrored" : ""} autoplay muted playsInline />
        {!running && <p>{say("class-camera-starting")}</p>}
      </div>
      {problem && (
        <div class="problem">
          <p role="alert">{problem}</p>
          <div class="buttons">
            {instead}
            {isSecureContext && (
              <Button onClick={() => setWish({})}>{say("class-camera-retry")}</Button>
            )}
          </div>
        </div>
      )}
      {running && running.cameras.length > 1 && (
        <Choice
          label={say("class-camera")}
          options={running.cameras.map(({ deviceId, label }) => ({ value: deviceId, text: label }))}
          value={wish.id ?? running.id}
          onChoose={(id) => setWish({ id })}
        />
      )}
    </div>
  );
}

function usePageVisible() {
  const [visible, setVisible] = useState(!document.hidden);
  useLayoutEffect(() => {
    const follow = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, []);
  return visible;
}

function readFrame(video: HTMLVideoElement, canvas: HTMLCanvasElement) {
  const { videoWidth: width, videoHeight: height } = video;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context || !width) return undefined;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.drawImage(video, 0, 0);
  const frame = context.getImageData(0, 0, width, height);
  try {
    return decodeQR(frame);
  } catch {
    // This is how the library says that there is no code in the frame.
    return undefined;
  }
}

function explain({ name }: Error) {
  if (name === "NotFoundError") return say("class-camera-none");
  if (name === "NotAllowedError" || name === "SecurityError") return say("class-camera-refused");
  return say("class-camera-failed");
}
