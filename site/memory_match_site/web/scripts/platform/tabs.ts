// Tells this game's other tabs which entries have changed.

import { PREFIX } from "./local.ts";
import { onDisk } from "./offline.ts";

const channel = new BroadcastChannel(PREFIX);
/** WebKit delivers no broadcast between pages on disk, but it does pass on a storage event. */
const SIGNAL = `${PREFIX}changed`;

export function tellOtherTabs(keys: string[]) {
  channel.postMessage(keys);
  try {
    if (onDisk) localStorage.setItem(SIGNAL, JSON.stringify([Math.random(), keys]));
  } catch {
    // The broadcast is all that most browsers need.
  }
}

/** The listener may be called twice for one change. */
export function onOtherTabs(listener: (keys: string[]) => void) {
  channel.onmessage = ({ data }) => listener(data);
  addEventListener("storage", ({ key, newValue }) => {
    if (key === SIGNAL && newValue) listener(JSON.parse(newValue)[1]);
  });
}
