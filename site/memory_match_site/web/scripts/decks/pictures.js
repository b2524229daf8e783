// Makes a picture fit for a card, or says why it cannot.

import { ask } from "../engine/ask.js";
import { pageData } from "../platform/page-data.js";
import { say } from "../ui/messages.js";
import { CanvasScrambled, redraw } from "./redraw.js";

/** Its message is for the player. */
export class PictureProblem extends Error {}

/**
 * @param {File} file
 * @returns {Promise<string>} A data URL.
 */
export async function pictureFromFile(file) {
  const address = URL.createObjectURL(file);
  try {
    return await redrawn(address, file.name, { scalable: file.type === "image/svg+xml" });
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * @param {string} address
 * @param {string} name
 * @param {{scalable?: boolean}} [options]
 */
export async function redrawn(address, name, { scalable = false } = {}) {
  const image = new Image();
  const unreadable = new PictureProblem(
    say(/\.hei[cf]$/i.test(name) ? "editor-heic" : "refusal-picture-unreadable", { name }),
  );
  // Loading reads only the size, so an oversized picture is refused before it is decoded.
  await new Promise((resolve, reject) => {
    Object.assign(image, { onload: resolve, onerror: () => reject(unreadable), src: address });
  });
  const max = pageData.picturePixels;
  const [width, height] = [image.naturalWidth || max, image.naturalHeight || max];
  ask("check_picture", { name, width, height }, (message) => {
    throw new PictureProblem(message);
  });
  const scale = Math.min(max / Math.max(width, height), scalable ? Infinity : 1);
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  try {
    return await dataUrl(await redraw(image, size));
  } catch (error) {
    if (error instanceof CanvasScrambled) throw new PictureProblem(say("editor-scrambled"));
    throw unreadable;
  }
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function dataUrl(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
