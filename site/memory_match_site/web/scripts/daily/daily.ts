// The daily puzzle's button in the header, and the way to its calendar.

import { askLater, happened, onChange, onView, view } from "../engine/ask.ts";
import { loadFeature } from "../engine/features.ts";
import { byId, html } from "../ui/dom.ts";
import { locale } from "../ui/messages.ts";
import { onEachMinute } from "./clock.ts";

const button = byId("play-daily");
let dateShown = "";

export async function openCalendar() {
  await (await loadFeature(import("./calendar.tsx"), { python: false }))?.showCalendar();
}

export function setUpDaily() {
  button.addEventListener("click", () => askLater("open_daily"));
  onView((_view, outcomes) => {
    // This reads the records, so it waits until the board is painted.
    if (happened(outcomes, "opened", "ended")) setTimeout(paintStanding);
  });
  onChange(["records"], paintStanding);
  onEachMinute(paintDate);
  paintDate();
}

function paintDate() {
  const now = new Date();
  if (now.toDateString() === dateShown) return;
  dateShown = now.toDateString();
  byId("daily-date").replaceChildren(
    html("small", {}, now.toLocaleDateString(locale, { month: "short" })),
    " ",
    html("b", {}, String(now.getDate())),
  );
  if (view) paintStanding();
}

async function paintStanding() {
  const standing = await askLater("daily_standing");
  button.toggleAttribute("data-done", Boolean(standing?.answer.finished));
}
