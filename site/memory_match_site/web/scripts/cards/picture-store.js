// Where pictures are kept: in the folder for a built deck, in IndexedDB for the player's own.

import { createStore, del, get, set } from "idb-keyval";
import { pageData } from "../platform/page-data.js";
import { PREFIX } from "../platform/storage.js";
import { say } from "../ui/messages.js";
import { showNotice } from "../ui/notice.js";

/** @typedef {Record<string, string>} Pictures Data URLs by picture id. */

/** @type {Map<string, string>} Addresses by picture id. */
const addresses = new Map(Object.entries(pageData.pictures));
/** @type {HTMLImageElement[]} Held so that a flip finds its picture already loaded. */
const preloaded = [];
/** @type {import("idb-keyval").UseStore | undefined} */
let opened;
let onArrival = () => {};

function database() {
  opened ??= createStore(`${PREFIX}decks`, "entries");
  return opened;
}

/** @param {string} id */
export function pictureAddress(id) {
  return addresses.get(id);
}

/** @param {Pictures} pictures */
export function holdPictures(pictures) {
  for (const [id, address] of Object.entries(pictures)) addresses.set(id, address);
  onArrival();
}

/** @param {() => void} listener Told when pictures arrive, which may be after their cards. */
export function onPictures(listener) {
  onArrival = listener;
}

/**
 * @param {string[]} ids
 * @returns {Pictures} Those that are on hand.
 */
export function picturesById(ids) {
  return Object.fromEntries(ids.map((id) => [id, addresses.get(id)]).filter(([, found]) => found));
}

/** @param {string} deck The deck's id. */
export async function fetchPictures(deck) {
  holdPictures((await read(`pictures:${deck}`)) ?? {});
}

/**
 * @param {string} deck
 * @param {string[]} ids The pictures on the board.
 */
export async function loadDeckPictures(deck, ids) {
  const missing = () => ids.some((id) => !addresses.has(id));
  if (missing()) await fetchPictures(deck);
  if (missing()) showNotice(say("refusal-pictures-lost"));
  const images = Object.values(picturesById(ids)).map((src) => Object.assign(new Image(), { src }));
  preloaded.splice(0, preloaded.length, ...images);
}

/**
 * @param {string} key
 * @returns {Promise<any>} Undefined if there is none, or if storage is blocked.
 */
export async function read(key) {
  try {
    return await get(key, database());
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Undefined deletes.
 * @returns {Promise<boolean>} Whether it was stored.
 */
export async function write(key, value) {
  try {
    await (value === undefined ? del(key, database()) : set(key, value, database()));
    return true;
  } catch {
    return false;
  }
}
