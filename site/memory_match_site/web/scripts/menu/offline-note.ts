// Says that the game is ready to play offline: once, in passing. From then on Settings says so.

import { isKeptOffline, keepOffline } from "../platform/offline.ts";
import { byId, html } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { whenUncovered } from "../ui/modals.ts";

const NOTE_MILLISECONDS = 5000;

export function setUpOffline() {
  keepOffline(async (first) => {
    // A tab in the background gets no frames, so the note waits until it can be seen.
    if (first && (await isKeptOffline())) requestAnimationFrame(() => whenUncovered(showNote));
  });
}

function showNote() {
  const note = html("p", {}, say("offline-ready"));
  byId("offline-note").append(note);
  setTimeout(() => note.remove(), NOTE_MILLISECONDS);
}
