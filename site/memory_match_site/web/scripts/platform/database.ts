// The device's store, in IndexedDB: text entries by key, and the pictures and sounds that they
// name. Both are stored as "pictures".

import { type IDBPDatabase, type IDBPTransaction, openDB, unwrap } from "idb";
import { PREFIX } from "./local.ts";
import { courseApi } from "./scorm.ts";

export type Write = { key: string; text: string | null; media: string[] };
/** A `Write` as it is stored. The stored field keeps its name from before decks had sounds. */
type StoredEntry = { key: string; text: string; pictures: string[] };
/** Safari's private windows refuse a Blob. */
export type Media = { type: string; bytes: ArrayBuffer };
type Transaction = IDBPTransaction<unknown, string[], "readwrite">;
type Database = IDBPDatabase;

let connection: Promise<Database> | undefined;
let everOpened = false;

/**
 * Opening can fail for a moment, and iOS drops the connections of a page in the background, not
 * always with an event. So work that fails is done once more, on a new connection.
 */
async function withDatabase<T>(work: (database: Database) => Promise<T>) {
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

/** @param used Other work may have replaced it already. */
function disconnect(used: Promise<Database>) {
  if (connection === used) connection = undefined;
  used.then((database) => database.close()).catch(() => {});
}

function isFull(error: unknown) {
  return everOpened && error instanceof DOMException && error.name === "QuotaExceededError";
}

/**
 * Gives nothing if the database has never opened: storage may be blocked, as in some frames. Once
 * it has opened, a failure to read is an error.
 */
function readIfEverOpened<T>(work: (database: Database) => Promise<T>) {
  return withDatabase(work).catch((error) => (everOpened ? Promise.reject(error) : undefined));
}

/** @returns For each prefix, the entries under it. */
export function readEntries(prefixes: string[]): Promise<Write[][] | undefined> {
  return readIfEverOpened(async (database) => {
    const ranges = prefixes.map((prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`));
    const { store, done } = database.transaction("entries");
    const reads = ranges.map((range): Promise<StoredEntry[]> => store.getAll(range));
    const [found] = await Promise.all([Promise.all(reads), done]);
    return found.map((entries) =>
      entries.map(({ key, text, pictures }) => ({ key, text, media: pictures })),
    );
  });
}

export async function readMedia(ids: string[]): Promise<(Media | undefined)[]> {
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
 * @param writes Read at each attempt, so none that is superseded is repeated.
 * @param thorough Wait for the disk itself, and drop the media that no entry names.
 * @returns Whether it committed.
 */
export function commit(
  writes: Map<string, Write>,
  mediaOf: (id: string) => Media | undefined,
  thorough: boolean,
): Promise<boolean> {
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

async function fill(
  transaction: Transaction,
  writes: Write[],
  mediaOf: (id: string) => Media | undefined,
  sweep: boolean,
) {
  const entries = unwrap(transaction.objectStore("entries"));
  for (const { key, text, media } of writes) {
    if (text === null) entries.delete(key);
    else entries.put({ key, text, pictures: media } satisfies StoredEntry);
  }
  const named = new Set(writes.flatMap((write) => write.media));
  if (named.size || sweep) {
    const mediaStore = transaction.objectStore("pictures");
    const stored = new Set((await mediaStore.getAllKeys()) as string[]);
    for (const id of named) {
      const media = !stored.has(id) && mediaOf(id);
      if (media) unwrap(mediaStore).put(media, id);
    }
    const index = transaction.objectStore("entries").index("pictures");
    const others = sweep ? [...stored].filter((id) => !named.has(id)) : [];
    const uses = await Promise.all(others.map((id) => index.count(id)));
    for (const id of others.filter((_, at) => !uses[at])) unwrap(mediaStore).delete(id);
  }
  transaction.commit();
}
