// Converts a picture for use on a card, or says why it cannot be used.

import { askLater } from "../engine/ask.ts";
import { pageData } from "../platform/page-data.ts";
import { say } from "../ui/messages.ts";
import { MediaProblem } from "./new-media.ts";
import { CanvasScrambled, redraw } from "./redraw.ts";

export async function redrawn(blob: Blob, name: string) {
  const address = URL.createObjectURL(blob);
  try {
    const drawn = await draw(address, name, blob.type === "image/svg+xml");
    return { type: drawn.type, bytes: await drawn.arrayBuffer() };
  } finally {
    URL.revokeObjectURL(address);
  }
}

async function draw(address: string, name: string, scalable: boolean) {
  const image = new Image();
  const unreadable = new MediaProblem(
    say(/\.hei[cf]$/i.test(name) ? "editor-heic" : "refusal-picture-unreadable", { name }),
  );
  // Loading reads only the size, so an oversized picture is refused before it is decoded.
  await new Promise((resolve, reject) => {
    Object.assign(image, { onload: resolve, onerror: () => reject(unreadable), src: address });
  });
  const max = pageData.picturePixels;
  const [width, height] = [image.naturalWidth || max, image.naturalHeight || max];
  await askLater("check_picture", { name, width, height }, (message) => {
    throw new MediaProblem(message);
  });
  const scale = Math.min(max / Math.max(width, height), scalable ? Infinity : 1);
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  try {
    return await redraw(image, size);
  } catch (error) {
    if (error instanceof CanvasScrambled) throw new MediaProblem(say("editor-scrambled"));
    throw unreadable;
  }
}
