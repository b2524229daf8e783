// The device's store, in IndexedDB: text entries by key, and the pictures and sounds that they
// name. Both are stored as "pictures".

import { openDB, unwrap } from "idb";
import { PREFIX } from "./local.js";
import { courseApi } from "./scorm.js";

/** @typedef {{key: string, text: string | null, pictures: string[]}} Write */
/** @typedef {{type: string, bytes: ArrayBuffer}} Media Safari's private windows refuse a Blob. */
/** @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Transaction */
/** @typedef {import("idb").IDBPDatabase} Database */

/** @type {Promise<Database> | undefined} */
let connection;
let everOpened = false;

/**
 * Opening can fail for a moment, and iOS drops the connections of a page in the background, not
 * always with an event. So work that fails is done once more, on a new connection.
 * @template T
 * @param {(database: Database) => Promise<T>} work
 */
async function withDatabase(work) {
  if (courseApi) throw new Error("A course keeps its store in memory.");
  const attempt = async () => {
    connection ??= open();
    const used = connection;
    try {
      return await work(await used);
    } catch (error) {
      if (!isFull(error)) disconnect(used);
      throw error;
    }
  };
  return attempt().catch((error) => (isFull(error) ? Promise.reject(error) : attempt()));
}

async function open() {
  const database = await openDB(`${PREFIX}store`, 1, {
    upgrade(made) {
      const entries = made.createObjectStore("entries", { keyPath: "key" });
      entries.createIndex("pictures", "pictures", { multiEntry: true });
      made.createObjectStore("pictures");
    },
    // A later release wants to upgrade the database.
    blocking: () => database.close(),
  });
  everOpened = true;
  return database;
}

/** @param {Promise<Database>} used Other work may have replaced it already. */
function disconnect(used) {
  if (connection === used) connection = undefined;
  used.then((database) => database.close()).catch(() => {});
}

/** @param {unknown} error */
function isFull(error) {
  return everOpened && error instanceof DOMException && error.name === "QuotaExceededError";
}

/**
 * Gives nothing if the database has never opened: storage may be blocked, as in some frames.
 * Once it has opened, a failure to read is an error.
 * @template T
 * @param {(database: Database) => Promise<T>} work
 */
function readIfEverOpened(work) {
  return withDatabase(work).catch((error) => (everOpened ? Promise.reject(error) : undefined));
}

/**
 * @param {string[]} prefixes
 * @returns {Promise<Write[][] | undefined>} For each prefix, the entries under it.
 */
export function readEntries(prefixes) {
  return readIfEverOpened(async (database) => {
    const ranges = prefixes.map((prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`));
    const { store, done } = database.transaction("entries");
    const [found] = await Promise.all([Promise.all(ranges.map((r) => store.getAll(r))), done]);
    return found;
  });
}

/**
 * @param {string[]} ids
 * @returns {Promise<(Media | undefined)[]>}
 */
export async function readMedia(ids) {
  if (!ids.length) return [];
  const media = await readIfEverOpened(async (database) => {
    const { store, done } = database.transaction("pictures");
    const [found] = await Promise.all([Promise.all(ids.map((id) => store.get(id))), done]);
    return found;
  });
  return media ?? [];
}

/**
 * One transaction. Text is written without waiting on any read, so even a reload cannot stop it.
 * @param {Map<string, Write>} writes Read at each attempt, so none that is superseded is repeated.
 * @param {(id: string) => Media | undefined} mediaOf
 * @param {boolean} thorough Wait for the disk itself, and drop the pictures that no entry names.
 * @returns {Promise<boolean>} Whether it committed.
 */
export function commit(writes, mediaOf, thorough) {
  const durability = thorough ? "strict" : "default";
  return withDatabase(async (database) => {
    const transaction = database.transaction(["entries", "pictures"], "readwrite", { durability });
    const filled = fill(transaction, [...writes.values()], mediaOf, thorough);
    try {
      await Promise.all([transaction.done, filled]);
      return true;
    } catch (error) {
      // A request that throws as it is made leaves the earlier ones to commit by themselves.
      try {
        transaction.abort();
      } catch {}
      throw error;
    }
  }).catch(() => false);
}

/**
 * @param {Transaction} transaction
 * @param {Write[]} writes
 * @param {(id: string) => Media | undefined} mediaOf
 * @param {boolean} sweep
 */
async function fill(transaction, writes, mediaOf, sweep) {
  const entries = unwrap(transaction.objectStore("entries"));
  for (const write of writes) {
    if (write.text === null) entries.delete(write.key);
    else entries.put(write);
  }
  const named = new Set(writes.flatMap((write) => write.pictures));
  if (named.size || sweep) {
    const pictures = transaction.objectStore("pictures");
    const stored = new Set(/** @type {string[]} */ (await pictures.getAllKeys()));
    for (const id of named) {
      const picture = !stored.has(id) && mediaOf(id);
      if (picture) unwrap(pictures).put(picture, id);
    }
    const index = transaction.objectStore("entries").index("pictures");
    const others = sweep ? [...stored].filter((id) => !named.has(id)) : [];
    const uses = await Promise.all(others.map((id) => index.count(id)));
    for (const id of others.filter((_, at) => !uses[at])) unwrap(pictures).delete(id);
  }
  transaction.commit();
}
