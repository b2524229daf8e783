// Carries text between localStorage and the engine, which alone knows what it means.

/** @typedef {[operation: "put" | "append" | "delete", key: string, text: string]} Write */

/** Sites share an origin on Pages, and folders share one on disk, so keys carry our path. */
export const PREFIX = `memory-match:${location.pathname.replace(/[^/]*$/, "")}:`;

/** @type {Map<string, string>} What the engine knows storage to hold. */
const known = new Map();
/** @type {Map<string, Write>} What storage has refused, by key. */
const failed = new Map();

/** @param {string} key */
export function readEntry(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * The entries that have changed since the engine last heard: null for one that has gone.
 * @param {boolean} withRecords Records can be long, and play does not need them.
 */
export function changedEntries(withRecords) {
  /** @type {Record<string, string | null>} */
  const changes = {};
  for (const key of new Set([...storedKeys(), ...known.keys()])) {
    if (!withRecords && key.startsWith("records:")) continue;
    const text = readEntry(key);
    if (text === (known.get(key) ?? null)) continue;
    changes[key] = text;
    remember(key, text);
  }
  return changes;
}

/**
 * @param {Write[]} writes
 * @returns {boolean} Whether all of them were stored.
 */
export function applyWrites(writes) {
  let stored = true;
  for (const [operation, key, text] of writes) {
    if (operation !== "append") failed.delete(key);
    try {
      carryOut(operation, key, text);
    } catch {
      stored = false;
      const [earlier = operation, , before = ""] = failed.get(key) ?? [];
      if (operation !== "delete") failed.set(key, [earlier, key, before + text]);
    }
  }
  return stored;
}

/**
 * Whether the entries whose keys start so are really in storage, after one more try. The engine
 * cannot tell: it keeps what it wrote either way, so that play goes on.
 * @param {string} start
 */
export function ensureStored(start) {
  const writes = [...failed.values()].filter(([, key]) => key.startsWith(start));
  for (const [, key] of writes) failed.delete(key);
  return applyWrites(writes);
}

/** @param {Write} write */
function carryOut(...[operation, key, text]) {
  if (operation === "delete") {
    localStorage.removeItem(PREFIX + key);
    remember(key, null);
    return;
  }
  const before = operation === "append" ? (readEntry(key) ?? "") : "";
  localStorage.setItem(PREFIX + key, before + text);
  if (operation === "put" || before === (known.get(key) ?? "")) remember(key, before + text);
}

function storedKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {string | null} text
 */
function remember(key, text) {
  if (text === null) known.delete(key);
  else known.set(key, text);
}
