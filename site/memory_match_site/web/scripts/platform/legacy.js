// What release 1.0 stored: text in localStorage, and pictures and a draft in a database of its own.

import { openDB } from "idb";
import { PREFIX } from "./local.js";

/** @param {string | null} key A whole key of localStorage. */
export function isLegacyKey(key) {
  return (
    key?.startsWith(PREFIX) && /^(deck|game|records|seen|settings)\b/.test(key.slice(PREFIX.length))
  );
}

/** @returns {Record<string, string>} */
export function legacyEntries() {
  try {
    const keys = Object.keys(localStorage).filter(isLegacyKey);
    return Object.fromEntries(keys.map((key) => [key.slice(PREFIX.length), localStorage[key]]));
  } catch {
    return {};
  }
}

/**
 * Unless a tab of that release has written to it again.
 * @param {string} key
 * @param {string} text
 */
export function removeLegacyEntry(key, text) {
  if (localStorage.getItem(PREFIX + key) === text) localStorage.removeItem(PREFIX + key);
}

/** Undefined if there is none. One that is there but cannot be opened is an error. */
export async function openLegacyDatabase() {
  let missing = false;
  try {
    return await openDB(`${PREFIX}decks`, undefined, {
      upgrade(_database, _old, _new, transaction) {
        missing = true;
        transaction.done.catch(() => {});
        transaction.abort();
      },
    });
  } catch (error) {
    if (missing) return undefined;
    throw error;
  }
}
