// Class results: the teacher pastes pupils' messages, and gets a table.

import { closeDialog, confirmFirst, openDialog, tell } from "../ui/dialogs.ts";
import { find, html } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { saveMissed, saveResults } from "./csv.ts";
import type { Pile } from "./pile.ts";
import { countResults, forgetResults, readPile } from "./pile.ts";
import { groupSection } from "./tables.ts";

const TYPING_MILLISECONDS = 200;
const field = find("#class-text", HTMLTextAreaElement);
const progress = find("#class-progress", HTMLProgressElement);
let groups: Pile["groups"] = [];
let reading: AbortController | undefined;
let timer = 0;

export function setUpClassResults() {
  find("#open-class").addEventListener("click", () => {
    closeDialog("menu");
    openDialog("class");
    // A deck may have been imported or edited meanwhile.
    forgetResults();
    update();
  });
  find("#class").addEventListener("close", stop);
  field.addEventListener("input", () => {
    stop();
    timer = window.setTimeout(update, TYPING_MILLISECONDS);
  });
  find("#class-clear").addEventListener("click", async () => {
    if (!(await confirmFirst(say("class-clear-question"), say("class-clear")))) return;
    field.value = "";
    field.focus();
    update();
  });
  find("#class-save").addEventListener("click", () => saveResults(groups));
  find("#class-save-missed").addEventListener("click", () => saveMissed(groups));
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
  find("#class-clear").hidden = !text;
  find("#class-how").hidden = Boolean(text);
  // In case the engine keeps the pile waiting.
  timer = window.setTimeout(() => progress.hidden && showProgress(0), TYPING_MILLISECONDS);
  const pile = text.trim() ? await readPile(text, signal, showProgress) : undefined;
  if (signal.aborted) return;
  clearTimeout(timer);
  paint(pile);
}

/** The table of an earlier text must not be read or saved as this one's. */
function showProgress(share: number) {
  if (progress.hidden) paint();
  progress.hidden = false;
  progress.value = share;
}

function paint(pile?: Pile) {
  const unread = [...(pile?.unread ?? [])];
  groups = pile?.groups ?? [];
  progress.hidden = true;
  find("#class-summary").textContent = pile ? summary(pile) : "";
  find("#class-unread").replaceChildren(...unread.map(unreadItem));
  find("#class-unread").hidden = !unread.length;
  find("#class-groups").replaceChildren(...groups.map(groupSection));
  find("#class-report").hidden = !groups.length;
  find("#class-save-missed").hidden = !groups.some(({ missed }) => missed.length);
}

function summary({ groups, repeats, unread }: Pile) {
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
