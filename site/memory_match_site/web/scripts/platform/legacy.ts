// What release 1.0 stored: text in localStorage, and pictures and a draft in a database of its own.

import { openDB } from "idb";
import { PREFIX } from "./local.ts";

/** Releases 1.1 and 1.2 left the entries that they had moved in place, and listed them here. */
const MOVED = `${PREFIX}moved`;

/** The text of each entry by its key, or undefined if the browser blocks localStorage. */
export function legacyEntries(): Record<string, string> | undefined {
  try {
    const keys = Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length))
      .filter((key) => /^(deck|game|records|seen|settings)\b/.test(key));
    return Object.fromEntries(keys.map((key) => [key, localStorage[PREFIX + key]]));
  } catch {
    return undefined;
  }
}

export function removeLegacyEntry(key: string) {
  localStorage.removeItem(PREFIX + key);
}

/** Moving these entries again would bring back whatever the player has deleted since. */
export function removeEntriesMovedEarlier() {
  const entries = legacyEntries();
  if (!entries) return;
  const marks = movedMarks();
  for (const [key, text] of Object.entries(entries)) {
    if (marks[key] === `${text.length} ${text.slice(0, 220)}`) removeLegacyEntry(key);
  }
  localStorage.removeItem(MOVED);
}

/** For each key that was moved, the length and the start of the text that it had then. */
function movedMarks(): Record<string, string> {
  try {
    return JSON.parse(localStorage.getItem(MOVED) ?? "{}").marks ?? {};
  } catch {
    return {};
  }
}

/** Resolves to undefined if there is no such database, and rejects if it cannot be opened. */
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
