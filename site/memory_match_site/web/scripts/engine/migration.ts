// Moves in what release 1.0 stored. Nothing old is removed until its copy has committed.

import {
  isLegacyKey,
  markMoved,
  openLegacyDatabase,
  removeMovedEntries,
  unmovedEntries,
} from "../platform/legacy.ts";
import { holdMedia, pictureFromData } from "../platform/media.ts";
import { flush } from "../platform/storage.ts";
import { askLater } from "./ask.ts";

let moving: Promise<void> = Promise.resolve();

/** One move at a time. Whatever a failure leaves behind is moved at the next start. */
export function migrate() {
  moving = moving.then(moveEntries).catch(console.warn);
  return moving;
}

/** A tab of that release may still be open, and writing. The draft can wait until now, too. */
export function keepMigrating() {
  const moveAll = () => {
    moving = migrate().then(moveDraft).catch(console.warn);
  };
  addEventListener("storage", ({ key, newValue }) => {
    if (isLegacyKey(key) && newValue !== null) moveAll();
  });
  moveAll();
  moving = moving.then(removeMovedEntries).catch(console.warn);
}

async function moveEntries() {
  const entries = Object.entries(unmovedEntries()).sort();
  const decks = entries.filter(([key]) => key.startsWith("deck:"));
  await move(entries.filter((entry) => !decks.includes(entry)));
  if (!decks.length) return;
  const database = await openLegacyDatabase();
  // One transaction a deck, so that one too large for the room left holds back no other.
  for (const [key, text] of decks) {
    const [, id] = key.split(":");
    hold(await database?.get("entries", `pictures:${id}`));
    await move([[key, text]]);
  }
  database?.close();
}

async function move(entries: [key: string, text: string][]) {
  const texts = Object.fromEntries(entries);
  for (const key of await adopt(texts)) markMoved(key, texts[key]);
}

async function moveDraft() {
  const database = await openLegacyDatabase().catch(() => undefined);
  const draft = JSON.stringify(await database?.get("entries", "draft"));
  if (database && draft) {
    hold(await database.get("entries", "draft-pictures"));
    if ((await adopt({ draft })).length) {
      const { store, done } = database.transaction("entries", "readwrite");
      const unchanged = JSON.stringify(await store.get("draft")) === draft;
      const keys = unchanged ? ["draft", "draft-pictures"] : [];
      await Promise.all([done, ...keys.map((key) => store.delete(key))]);
    }
  }
  database?.close();
}

/** @returns The keys of those that are safely in the new store. */
async function adopt(entries: Record<string, string>): Promise<string[]> {
  if (!Object.keys(entries).length) return [];
  const adopted = await askLater("adopt_entries", { entries });
  return adopted && (await flush()) ? adopted.answer : [];
}

/** @param pictures Data URLs by id. */
function hold(pictures: Record<string, string> = {}) {
  for (const [id, address] of Object.entries(pictures)) {
    const picture = pictureFromData(address);
    if (picture) holdMedia(id, picture);
  }
}
