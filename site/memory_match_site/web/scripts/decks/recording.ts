// The dialog for one card's recording: make it, choose a file, listen, or remove it.

import type { Cell } from "../generated/protocol.ts";
import { holdNew, MediaProblem } from "../media/new-media.ts";
import { soundFromFile, soundFromTake } from "../media/sounds.ts";
import type { Media } from "../platform/database.ts";
import { mediaAddress } from "../platform/media.ts";
import { pageData } from "../platform/page-data.ts";
import { shortened } from "../text/long-text.ts";
import { complain, openDialog, tell } from "../ui/dialogs.ts";
import { byId, find, icon } from "../ui/dom.ts";
import { onFiles } from "../ui/files.ts";
import { say } from "../ui/messages.ts";
import { withSumsInOrder } from "../ui/sums.ts";
import { recordTake } from "./microphone.ts";

const dialog = byId("recording");
const recordButton = byId("record");
const time = byId("recording-time");

let cell: Cell;
let setSound: (sound: string) => void;
/** The recording or file that is being processed. Aborting it stops the microphone. */
let work: AbortController | undefined;
/** Settles once the latest recording is on its card. */
let taking: Promise<void> | undefined;
let player: HTMLAudioElement | undefined;

export function setUpRecording() {
  const picker = byId("sound-file");
  recordButton.addEventListener("click", () => {
    if (!work) taking = bringIn(record);
    else if (dialog.hasAttribute("data-listening")) work.abort();
  });
  byId("recording-listen").addEventListener("click", listen);
  byId("recording-choose").addEventListener("click", () => picker.click());
  onFiles(picker, ([file]) => bringIn(() => soundFromFile(file, file.name)));
  byId("recording-remove").addEventListener("click", () => {
    change("", say("recording-removed"));
    find("#recording .dialog-message button").focus();
  });
}

/**
 * Resolves when the dialog closes. A recording that is still running then is stopped and kept.
 * `set` is called to change the cell's sound.
 */
export async function openRecording(opened: Cell, set: (sound: string) => void) {
  if (dialog.hasAttribute("data-listening")) await taking;
  cell = opened;
  setSound = set;
  byId("recording-words").replaceChildren(...withSumsInOrder(shortened(cell.text)));
  byId("recording-limit").textContent = say("recording-limit", { max: pageData.soundSeconds });
  time.max = pageData.soundSeconds;
  paint();
  openDialog("recording");
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  work?.abort();
  if (dialog.hasAttribute("data-listening")) await taking;
  work = undefined;
  player?.pause();
}

async function bringIn(make: (stop: AbortSignal) => Promise<Media | undefined>) {
  const mine = new AbortController();
  work = mine;
  player?.pause();
  tell("recording", "");
  paint();
  try {
    const sound = await make(mine.signal);
    if (sound && work === mine) change(holdNew(sound), say("recording-done"));
  } catch (error) {
    if (!(error instanceof MediaProblem)) throw error;
    if (work === mine) complain("recording", error.message);
  } finally {
    if (work === mine) {
      work = undefined;
      paint();
    }
  }
}

/** Nothing is announced while recording, or the screen reader's voice would be recorded too. */
async function record(stop: AbortSignal) {
  const take = await recordTake(stop, (seconds) => {
    if (stop.aborted) return;
    if (!seconds) paint({ listening: true });
    time.value = seconds;
  });
  return take && soundFromTake(take);
}

function change(sound: string, message: string) {
  const before = cell.sound;
  const run = () => {
    show(before);
    tell("recording", "");
    recordButton.focus();
  };
  show(sound);
  tell("recording", message, before ? { offer: { label: say("common-undo"), run } } : {});
}

function show(sound: string) {
  player?.pause();
  setSound(sound);
  paint();
}

function listen() {
  player ??= new Audio();
  player.src = mediaAddress(cell.sound) ?? "";
  player.play().catch((error) => {
    if (error.name !== "AbortError") complain("recording", say("recording-lost"));
  });
}

function paint({ listening = false } = {}) {
  const start = say(cell.sound ? "recording-again" : "recording-start");
  const label = listening ? say("recording-stop") : start;
  recordButton.replaceChildren(icon(listening ? "stop" : "microphone"), label);
  dialog.toggleAttribute("data-listening", listening);
  time.value = 0;
  byId("recording-choose").disabled = Boolean(work);
  for (const id of ["#recording-listen", "#recording-remove"]) {
    Object.assign(find(id), { hidden: !cell.sound, disabled: Boolean(work) });
  }
}
