// Tells this game's other tabs which entries have changed.

import { PREFIX } from "./local.js";
import { onDisk } from "./offline.js";

const channel = new BroadcastChannel(PREFIX);
/** WebKit delivers no broadcast between pages on disk, but it does pass on a storage event. */
const SIGNAL = `${PREFIX}changed`;

/** @param {string[]} keys */
export function tellOtherTabs(keys) {
  channel.postMessage(keys);
  try {
    if (onDisk) localStorage.setItem(SIGNAL, JSON.stringify([Math.random(), keys]));
  } catch {
    // The broadcast is all that most browsers need.
  }
}

/** @param {(keys: string[]) => void} listener It may hear of one change twice. */
export function onOtherTabs(listener) {
  channel.onmessage = ({ data }) => listener(data);
  addEventListener("storage", ({ key, newValue }) => {
    if (key === SIGNAL && newValue) listener(JSON.parse(newValue)[1]);
  });
}
