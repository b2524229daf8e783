// What release 1.0 stored: text in localStorage, and pictures and a draft in a database of its own.

import { openDB } from "idb";
import { PREFIX } from "./local.ts";

const MOVED = `${PREFIX}moved`;
const KEPT_MILLISECONDS = 24 * 60 * 60 * 1000;

/** @param key A whole key of localStorage. */
export function isLegacyKey(key: string | null) {
  return (
    key?.startsWith(PREFIX) && /^(deck|game|records|seen|settings)\b/.test(key.slice(PREFIX.length))
  );
}

/** The entries that have not been copied as they now are. */
export function unmovedEntries(): Record<string, string> {
  const { marks } = moved();
  return Object.fromEntries(entries().filter(([key, text]) => marks[key] !== mark(text)));
}

export function markMoved(key: string, text: string) {
  const marks = { ...moved().marks, [key]: mark(text) };
  try {
    localStorage.setItem(MOVED, JSON.stringify({ time: Date.now(), marks }));
  } catch {
    // With no room for the mark, the entry itself has to go, or it would be moved again.
    if (localStorage.getItem(PREFIX + key) === text) localStorage.removeItem(PREFIX + key);
  }
}

/** Copied entries stay for a day, so that a tab of that release which is still open works on. */
export async function removeMovedEntries() {
  const { time, marks } = moved();
  if (!time || Date.now() - time < KEPT_MILLISECONDS) return;
  for (const [key, text] of entries()) {
    if (marks[key] === mark(text)) localStorage.removeItem(PREFIX + key);
  }
  const database = await openLegacyDatabase();
  for (const key of (await database?.getAllKeys("entries")) ?? []) {
    const [kind, id] = String(key).split(":");
    const needed = entries().some(([other]) => other.startsWith(`deck:${id}:`));
    if (kind === "pictures" && !needed) await database?.delete("entries", key);
  }
  database?.close();
  localStorage.removeItem(MOVED);
}

function entries(): [key: string, text: string][] {
  try {
    const keys = Object.keys(localStorage).filter(isLegacyKey);
    return keys.map((key) => [key.slice(PREFIX.length), localStorage[key]]);
  } catch {
    return [];
  }
}

function moved(): { time?: number; marks: Record<string, string> } {
  try {
    return { marks: {}, ...JSON.parse(localStorage.getItem(MOVED) ?? "{}") };
  } catch {
    return { marks: {} };
  }
}

/** An entry changes only by growing, or in the id and time near its start. */
function mark(text: string) {
  return `${text.length} ${text.slice(0, 220)}`;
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
