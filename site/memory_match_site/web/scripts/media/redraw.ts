// Redraws a picture at a card's size. Only the pixels are kept, so no location or script survives.

import { html } from "../ui/dom.ts";

type Size = { width: number; height: number };

const QUALITY = 0.85;
/** The error allowed in a colour value, out of 255. Private windows shift a few values slightly. */
const NOISE = 8;
/** iOS refuses a canvas larger than a square of this side. */
const MAX_SIDE = 4096;

/** To prevent fingerprinting, the browser gives a pattern in place of what was drawn. */
export class CanvasScrambled extends Error {}

/**
 * Redraws a loaded image, upright, at a size in whole pixels. The result is a JPEG if the picture
 * is opaque, and otherwise a PNG. Rejects with `CanvasScrambled`, or with another error if the
 * picture cannot be drawn.
 */
export async function redraw(image: HTMLImageElement, size: Size): Promise<Blob> {
  if (!readsBackTruly()) throw new CanvasScrambled();
  const pen = draw(withinTwice(image, size), size);
  const alphas = pixels(pen).filter((_, index) => index % 4 === 3);
  // A file with a valid header but damaged pixels draws nothing at all.
  if (alphas.every((alpha) => alpha <= NOISE)) throw new Error("The picture is blank.");
  const type = alphas.every((alpha) => alpha >= 255 - NOISE) ? "image/jpeg" : "image/png";
  const blob: Blob | null = await new Promise((resolve) =>
    pen.canvas.toBlob(resolve, type, QUALITY),
  );
  if (!blob) throw new Error("The picture could not be encoded.");
  return blob;
}

/**
 * Firefox and some WebKits skip pixels when they shrink by more than half, which turns fine detail
 * into moiré. So halve the picture until it is close.
 */
function withinTwice(image: HTMLImageElement, size: Size) {
  let source: CanvasImageSource = image;
  let { naturalWidth: width, naturalHeight: height } = image;
  while (width > 2 * size.width || height > 2 * size.height) {
    width = Math.max(size.width, Math.ceil(width / 2));
    height = Math.max(size.height, Math.ceil(height / 2));
    if (Math.max(width, height) <= MAX_SIDE) source = draw(source, { width, height }).canvas;
  }
  return source;
}

function draw(source: CanvasImageSource, size: Size) {
  const pen = newPen(size);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(source, 0, 0, size.width, size.height);
  return pen;
}

function readsBackTruly() {
  const [red, green, blue] = [40, 120, 200];
  const pen = newPen({ width: 8, height: 8 });
  pen.fillStyle = `rgb(${red} ${green} ${blue})`;
  pen.fillRect(0, 0, 8, 8);
  const drawn = [red, green, blue, 255];
  const errors = pixels(pen).map((value, index) => Math.abs(value - drawn[index % 4]));
  return errors.reduce((sum, error) => sum + error) / errors.length <= NOISE;
}

function newPen({ width, height }: Size) {
  const canvas = html("canvas", { width, height });
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

function pixels(pen: CanvasRenderingContext2D) {
  return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height).data;
}
