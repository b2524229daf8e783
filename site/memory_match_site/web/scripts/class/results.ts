// Class results: the teacher pastes pupils' messages, and gets a table.

import { confirmFirst } from "../ui/components/confirm.tsx";
import { openDialog, tell } from "../ui/dialogs.ts";
import { byId, html } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { saveMissed, saveResults } from "./csv.ts";
import { countResults, forgetResults, type ResultsRead, readResults } from "./reading.ts";
import { groupSection } from "./tables.ts";

const TYPING_MILLISECONDS = 200;
const field = byId("class-text");
const progress = byId("class-progress");
let groups: ResultsRead["groups"] = [];
let reading: AbortController | undefined;
let timer = 0;

setUp();

export function openClassResults() {
  openDialog("class");
  // A deck may have been imported or edited since the results were last read.
  forgetResults();
  update();
}

function setUp() {
  byId("class").addEventListener("close", stop);
  field.addEventListener("input", () => {
    stop();
    timer = window.setTimeout(update, TYPING_MILLISECONDS);
  });
  byId("class-clear").addEventListener("click", async () => {
    if (!(await confirmFirst(say("class-clear-question"), say("class-clear")))) return;
    field.value = "";
    field.focus();
    update();
  });
  byId("class-save").addEventListener("click", () => saveResults(groups));
  byId("class-save-missed").addEventListener("click", () => saveMissed(groups));
}

function stop() {
  clearTimeout(timer);
  reading?.abort();
}

async function update() {
  stop();
  reading = new AbortController();
  const { signal } = reading;
  const text = field.value;
  tell("class", "");
  byId("class-clear").hidden = !text;
  byId("class-how").hidden = Boolean(text);
  // Show the progress bar if the engine is slow to answer.
  timer = window.setTimeout(() => progress.hidden && showProgress(0), TYPING_MILLISECONDS);
  const read = text.trim() ? await readResults(text, signal, showProgress) : undefined;
  if (signal.aborted) return;
  clearTimeout(timer);
  paint(read);
}

/** Also clears the old table, so that nobody reads or saves it as the new text's results. */
function showProgress(share: number) {
  if (progress.hidden) paint();
  progress.hidden = false;
  progress.value = share;
}

function paint(read?: ResultsRead) {
  const unread = [...(read?.unread ?? [])];
  groups = read?.groups ?? [];
  progress.hidden = true;
  byId("class-summary").textContent = read ? summary(read) : "";
  byId("class-unread").replaceChildren(...unread.map(unreadItem));
  byId("class-unread").hidden = !unread.length;
  byId("class-groups").replaceChildren(...groups.map(groupSection));
  byId("class-report").hidden = !groups.length;
  byId("class-save-missed").hidden = !groups.some(({ missed }) => missed.length);
}

function summary({ groups, repeats, unread }: ResultsRead) {
  const [read, refused] = [countResults(groups), [...unread.values()].flat().length];
  return [
    read ? say("class-read", { count: read }) : say("class-none"),
    repeats && say("class-repeats", { count: repeats }),
    refused && say("class-unread", { count: refused }),
  ]
    .filter(Boolean)
    .join(" ");
}

function unreadItem([reason, names]: [string, string[]]) {
  const whose = [...new Set(names)].filter(Boolean).flatMap((n) => [" · ", html("bdi", {}, n)]);
  const heading = html("b", {}, say("class-links", { count: names.length }), ...whose);
  return html("li", {}, heading, " ", reason);
}
