// The pictures that the page has on hand. The engine sees only their ids.

import { fromBase64 } from "./base64.js";
import { readPictures } from "./database.js";
import { pageData } from "./page-data.js";

/** @type {Map<string, import("./database.js").Picture>} */
const held = new Map();
/** @type {Map<string, string>} A built deck's pictures are files in the folder. */
const addresses = new Map(Object.entries(pageData.pictures));

/** @param {string} id */
export function heldPicture(id) {
  return held.get(id);
}

/** @param {string} id */
export function pictureBlob(id) {
  const picture = held.get(id);
  return picture && new Blob([picture.bytes], { type: picture.type });
}

/** @param {string} id */
export function pictureAddress(id) {
  const blob = !addresses.has(id) && pictureBlob(id);
  if (blob) addresses.set(id, URL.createObjectURL(blob));
  return addresses.get(id);
}

/**
 * It is stored along with the first entry that names it.
 * @param {string} id
 * @param {import("./database.js").Picture} picture
 */
export function holdPicture(id, picture) {
  if (!held.has(id)) held.set(id, picture);
}

/** Bring pictures from the database, as far as they are there. @param {string[]} ids */
export async function loadPictures(ids) {
  const wanted = ids.filter((id) => !held.has(id));
  for (const [index, picture] of (await readPictures(wanted)).entries()) {
    if (picture) holdPicture(wanted[index], picture);
  }
}

/**
 * Only embedded pixels are taken: anything else could make the page ask for another address.
 * @param {unknown} address A data URL, as a deck file holds.
 */
export function pictureFromData(address) {
  const start = String(address).match(/^data:(image\/(?:jpeg|png|webp));base64,/);
  if (!start) return undefined;
  try {
    return { type: start[1], bytes: fromBase64(String(address).slice(start[0].length)).buffer };
  } catch {
    return undefined;
  }
}
