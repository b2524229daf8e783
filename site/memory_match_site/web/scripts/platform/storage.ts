// Carries text between the database and the engine's mirror of it, and keeps other tabs told.

import { commit, readEntries, type Write } from "./database.ts";
import { heldMedia } from "./media.ts";
import { courseApi } from "./scorm.ts";
import { onOtherTabs, tellOtherTabs } from "./tabs.ts";

type Batch = { writes: Map<string, Write>; sending?: Promise<boolean> };

const RETRY_MILLISECONDS = 5000;
/** The prefixes of all that the mirror holds. */
const watched: string[] = [];
/** What has been read that the engine has yet to hear. */
const newReads: Map<string, Record<string, string>> = new Map();
/** Writes that have not committed, oldest first. */
const outbox: Set<Batch> = new Set();
const listeners = { changed() {}, saving(_working: boolean) {} };
/** Prefixes that another tab has changed, and that could not be read again. */
const stale: Set<string> = new Set();
/** The database would not open, so the engine began with nothing. No write is sent until it does. */
let inMemory = false;
let working = true;
let retry = 0;

onOtherTabs((keys) => catchUp(keys.filter(isWatched)));
// A page that was put aside whole has missed what was said meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && catchUp([...watched]));

export function onStorage(added: {
  /** Another tab has written something. */
  changed: () => void;
  /** Storing has begun to fail, or to work again. */
  saving: (working: boolean) => void;
}) {
  Object.assign(listeners, added);
}

/** Read entries for the engine, as they will be once the outbox is empty. */
export async function read(prefixes: string[]) {
  prefixes.forEach(watch);
  const found = inMemory ? undefined : await readEntries(prefixes);
  if (!found) inMemory = true;
  tellFound(prefixes, found);
}

function tellFound(prefixes: string[], found?: Write[][]) {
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

export function takeNewReads() {
  const taken = Object.fromEntries(newReads);
  newReads.clear();
  return taken;
}

/** Store these together, now or as soon as there is room. The mirror keeps them either way. */
export function store(writes: Write[]) {
  if (!writes.length) return;
  const batch = enqueue(writes);
  supersede(batch);
  send(batch).then((stored) => {
    if (stored) flush();
    else report();
  });
}

/** A write that the engine did not make. */
export function storeForEngine(write: Write) {
  tellEngine(write.key, [write]);
  store([write]);
}

/**
 * Store these together, or else take them back out of the mirror.
 * @returns In memory, while there is no storage at all.
 */
export async function storeOrUndo(writes: Write[]): Promise<"stored" | "refused" | "in_memory"> {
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

function enqueue(writes: Write[]) {
  const batch: Batch = { writes: new Map(writes.map((write) => [write.key, write])) };
  for (const { key } of writes) watch(key);
  outbox.add(batch);
  return batch;
}

/** So that trying an earlier batch again can never undo this one. */
function supersede(batch: Batch) {
  for (const earlier of outbox) {
    if (earlier === batch) return;
    for (const key of batch.writes.keys()) earlier.writes.delete(key);
    if (!earlier.writes.size) outbox.delete(earlier);
  }
}

function send(batch: Batch, thorough: boolean = false) {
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

async function catchUp(prefixes: string[]) {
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

/** @param writes A later one for a key wins. */
function tellEngine(prefix: string, writes: Write[]) {
  const entries: Record<string, string> = {};
  for (const { key, text } of writes) {
    if (text === null) delete entries[key];
    else entries[key] = text;
  }
  newReads.delete(prefix);
  newReads.set(prefix, entries);
}

function isWatched(key: string) {
  return watched.some((prefix) => key.startsWith(prefix));
}

function watch(prefix: string) {
  if (!isWatched(prefix)) watched.push(prefix);
}
