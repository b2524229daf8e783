// Says that the game is ready to play offline: once in passing, and from then on in the menu.

import { isKeptOffline, keepOffline } from "../platform/offline.ts";
import { byId, html } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { whenUncovered } from "../ui/modals.ts";

const NOTE_MILLISECONDS = 5000;

export function setUpOffline() {
  // A browser may empty its caches at any time.
  byId("open-menu").addEventListener("click", paintMenuLine);
  keepOffline(async (first) => {
    // A tab in the background gets no frames, so the note waits until it can be seen.
    if ((await paintMenuLine()) && first) requestAnimationFrame(() => whenUncovered(showNote));
  });
}

async function paintMenuLine() {
  const kept = await isKeptOffline();
  byId("offline-line").hidden = !kept;
  return kept;
}

function showNote() {
  const note = html("p", {}, say("offline-ready"));
  byId("offline-note").append(note);
  setTimeout(() => note.remove(), NOTE_MILLISECONDS);
}
