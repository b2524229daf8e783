// The pictures and sounds that the page has on hand. The engine sees only their ids.

import { fromBase64 } from "./base64.ts";
import { type Media, readMedia } from "./database.ts";
import { pageData } from "./page-data.ts";

const held = new Map<string, Media>();
/** Each id's URL. The media of a deck that was built into the site are files in its folder. */
const addresses = new Map<string, string>(Object.entries(pageData.media));

export function heldMedia(id: string) {
  return held.get(id);
}

export function mediaBlob(id: string) {
  const media = held.get(id);
  return media && new Blob([media.bytes], { type: media.type });
}

export function mediaAddress(id: string) {
  const blob = !addresses.has(id) && mediaBlob(id);
  if (blob) addresses.set(id, URL.createObjectURL(blob));
  return addresses.get(id);
}

/** Keeps a picture or a sound in memory. It is stored with the first entry that names it. */
export function holdMedia(id: string, media: Media) {
  if (!held.has(id)) held.set(id, media);
}

/** Loads these pictures and sounds from the database, skipping any that it does not have. */
export async function loadMedia(ids: string[]) {
  const wanted = ids.filter((id) => !held.has(id));
  for (const [index, media] of (await readMedia(wanted)).entries()) {
    if (media) holdMedia(wanted[index], media);
  }
}

export function pictureFromData(address: unknown) {
  return fromData(address, /^data:(image\/(?:jpeg|png|webp));base64,/);
}

export function soundFromData(address: unknown) {
  return fromData(address, /^data:(audio\/[\w.+-]+);base64,/);
}

/**
 * Decodes a deck file's data URL. Any other URL is refused, as it could make the page send a
 * request. The first group of `opening` captures the media type.
 */
function fromData(address: unknown, opening: RegExp) {
  const start = String(address).match(opening);
  if (!start) return undefined;
  try {
    return { type: start[1], bytes: fromBase64(String(address).slice(start[0].length)).buffer };
  } catch {
    return undefined;
  }
}
