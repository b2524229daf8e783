// Makes a picture fit for a card. Redrawing it leaves only pixels: no location, and no script.

import { ask } from "../engine/ask.js";
import { pageData } from "../platform/page-data.js";
import { html } from "../ui/dom.js";
import { say } from "../ui/messages.js";

const QUALITY = 0.85;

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
 * The browser turns a picture upright as it draws it.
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
  const canvas = html("canvas", {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  try {
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
    const alphas = data.filter((_, index) => index % 4 === 3);
    // A file whose header is sound but whose pixels are not draws nothing at all.
    if (!alphas.some(Boolean)) throw unreadable;
    return canvas.toDataURL(
      alphas.every((alpha) => alpha === 255) ? "image/jpeg" : "image/png",
      QUALITY,
    );
  } catch {
    throw unreadable;
  }
}
