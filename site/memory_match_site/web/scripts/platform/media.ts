// The pictures and sounds that the page has on hand. The engine sees only their ids.

import { fromBase64 } from "./base64.ts";
import { type Media, readMedia } from "./database.ts";
import { pageData } from "./page-data.ts";

const held: Map<string, Media> = new Map();
/** A built deck's are files in the folder. */
const addresses: Map<string, string> = new Map(Object.entries(pageData.media));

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

/** It is stored along with the first entry that names it. */
export function holdMedia(id: string, media: Media) {
  if (!held.has(id)) held.set(id, media);
}

/** Bring these from the database, as far as they are there. */
export async function loadMedia(ids: string[]) {
  const wanted = ids.filter((id) => !held.has(id));
  for (const [index, media] of (await readMedia(wanted)).entries()) {
    if (media) holdMedia(wanted[index], media);
  }
}

/** @param address A data URL, as a deck file holds. */
export function pictureFromData(address: unknown) {
  return fromData(address, /^data:(image\/(?:jpeg|png|webp));base64,/);
}

/** @param address A data URL, as a deck file holds. */
export function soundFromData(address: unknown) {
  return fromData(address, /^data:(audio\/[\w.+-]+);base64,/);
}

/**
 * Only embedded data is taken: anything else could make the page ask for another address.
 * @param opening Captures the type.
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
