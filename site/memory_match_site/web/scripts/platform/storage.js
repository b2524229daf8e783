// Carries text between the database and the engine's mirror of it, and keeps other tabs told.

import { commit, readEntries } from "./database.js";
import { heldMedia } from "./media.js";
import { courseApi } from "./scorm.js";
import { onOtherTabs, tellOtherTabs } from "./tabs.js";

/** @import { Write } from "./database.js" */
/** @typedef {{writes: Map<string, Write>, sending?: Promise<boolean>}} Batch */

const RETRY_MILLISECONDS = 5000;
/** @type {string[]} The prefixes of all that the mirror holds. */
const watched = [];
/** @type {Map<string, Record<string, string>>} What has been read that the engine has yet to hear. */
const unheard = new Map();
/** @type {Set<Batch>} Writes that have not committed, oldest first. */
const outbox = new Set();
const listeners = { changed() {}, saving(/** @type {boolean} */ _working) {} };
/** @type {Set<string>} Prefixes that another tab has changed, and that could not be read again. */
const stale = new Set();
/** The database would not open, so the engine began with nothing. No write is sent until it does. */
let inMemory = false;
let working = true;
let retry = 0;

onOtherTabs((keys) => catchUp(keys.filter(isWatched)));
// A page that was put aside whole has missed what was said meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && catchUp([...watched]));

/**
 * @param {object} added
 * @param {() => void} added.changed Another tab has written something.
 * @param {(working: boolean) => void} added.saving Storing has begun to fail, or to work again.
 */
export function onStorage(added) {
  Object.assign(listeners, added);
}

/** Read entries for the engine, as they will be once the outbox is empty. @param {string[]} prefixes */
export async function read(prefixes) {
  prefixes.forEach(watch);
  const found = inMemory ? undefined : await readEntries(prefixes);
  if (!found) inMemory = true;
  tellFound(prefixes, found);
}

/**
 * @param {string[]} prefixes
 * @param {Write[][]} [found]
 */
function tellFound(prefixes, found) {
  const waiting = [...outbox].flatMap((batch) => [...batch.writes.values()]);
  for (const [index, prefix] of prefixes.entries()) {
    const stored = found?.[index] ?? [];
    tellEngine(prefix, [...stored, ...waiting.filter(({ key }) => key.startsWith(prefix))]);
  }
}

/** For a new engine, whose mirror is empty. */
export function readAgain() {
  return read([...watched]);
}

export function takeUnheard() {
  const taken = Object.fromEntries(unheard);
  unheard.clear();
  return taken;
}

/**
 * Store these together, now or as soon as there is room. The mirror keeps them either way.
 * @param {Write[]} writes
 */
export function store(writes) {
  if (!writes.length) return;
  const batch = enqueue(writes);
  supersede(batch);
  send(batch).then((stored) => {
    if (stored) flush();
    else report();
  });
}

/** A write that the engine did not make. @param {Write} write */
export function storeForEngine(write) {
  tellEngine(write.key, [write]);
  store([write]);
}

/**
 * Store these together, or else take them back out of the mirror.
 * @param {Write[]} writes
 * @returns {Promise<"stored" | "refused" | "in_memory">} In memory, while there is no storage at all.
 */
export async function storeOrUndo(writes) {
  const batch = enqueue(writes);
  if (await send(batch, true)) {
    flush();
    return "stored";
  }
  if (inMemory) {
    report();
    return "in_memory";
  }
  outbox.delete(batch);
  try {
    await read([...batch.writes.keys()]);
    return "refused";
  } catch {
    // What the writes replaced cannot be read back, so they stand until they can be stored.
    store(writes);
    return "in_memory";
  }
}

/** Try again whatever has failed. Resolves to whether everything is now stored. */
export async function flush() {
  await Promise.all([...outbox].map((batch) => batch.sending));
  // Never behind a write that is on its way, which may be about to supersede it.
  const idle = [...outbox].every((batch) => !batch.sending);
  if (idle) await Promise.all([...outbox].map((batch) => send(batch)));
  report();
  return !outbox.size;
}

/** @param {Write[]} writes */
function enqueue(writes) {
  /** @type {Batch} */
  const batch = { writes: new Map(writes.map((write) => [write.key, write])) };
  for (const { key } of writes) watch(key);
  outbox.add(batch);
  return batch;
}

/** So that trying an earlier batch again can never undo this one. @param {Batch} batch */
function supersede(batch) {
  for (const earlier of outbox) {
    if (earlier === batch) return;
    for (const key of batch.writes.keys()) earlier.writes.delete(key);
    if (!earlier.writes.size) outbox.delete(earlier);
  }
}

/**
 * @param {Batch} batch
 * @param {boolean} [thorough]
 */
function send(batch, thorough = false) {
  const keys = [...batch.writes.keys()];
  const committed = inMemory ? Promise.resolve(false) : commit(batch.writes, heldMedia, thorough);
  batch.sending = committed.then((stored) => {
    batch.sending = undefined;
    if (!stored) return false;
    if (outbox.has(batch)) supersede(batch);
    outbox.delete(batch);
    tellOtherTabs(keys);
    return true;
  });
  return batch.sending;
}

function report() {
  // In a course, writes stay in the outbox by design.
  if (courseApi) return;
  const failing = [...outbox].some((batch) => !batch.sending);
  clearTimeout(retry);
  if (failing || stale.size) retry = window.setTimeout(tryAgain, RETRY_MILLISECONDS);
  // Writes that are on their way prove nothing yet.
  if (failing === !working || (!failing && outbox.size)) return;
  working = !failing;
  listeners.saving(working);
}

async function tryAgain() {
  if (inMemory) await leaveMemory();
  await catchUp([...stale]);
  await flush();
}

/** The engine wrote without knowing what was stored, so wherever both have a key, the store wins. */
async function leaveMemory() {
  const prefixes = [...watched];
  const found = await readEntries(prefixes).catch(() => undefined);
  // A prefix that was first asked for during the read has not been checked.
  if (!found || !inMemory || watched.length > prefixes.length) return;
  for (const batch of outbox) {
    for (const { key } of found.flat()) batch.writes.delete(key);
  }
  inMemory = false;
  tellFound(prefixes, found);
  listeners.changed();
}

/** @param {string[]} prefixes */
async function catchUp(prefixes) {
  if (!prefixes.length) return;
  try {
    await read(prefixes);
  } catch {
    for (const prefix of prefixes) stale.add(prefix);
    return report();
  }
  for (const prefix of prefixes) stale.delete(prefix);
  listeners.changed();
}

/**
 * @param {string} prefix
 * @param {Write[]} writes A later one for a key wins.
 */
function tellEngine(prefix, writes) {
  /** @type {Record<string, string>} */
  const entries = {};
  for (const { key, text } of writes) {
    if (text === null) delete entries[key];
    else entries[key] = text;
  }
  unheard.delete(prefix);
  unheard.set(prefix, entries);
}

/** @param {string} key */
function isWatched(key) {
  return watched.some((prefix) => key.startsWith(prefix));
}

/** @param {string} prefix */
function watch(prefix) {
  if (!isWatched(prefix)) watched.push(prefix);
}
