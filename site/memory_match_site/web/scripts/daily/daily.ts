// The daily puzzle's button in the header, and its part of the ending.

import { askLater, happened, onChange, onView, view } from "../engine/ask.ts";
import type { DailyWeek } from "../generated/protocol.ts";
import { byId, html, setText } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { openCalendar } from "./calendar.ts";
import { dayDisc, dayLabel, localDay, written } from "./days.ts";

const MINUTE = 60_000;
const button = byId("play-daily");
const slot = byId("ending-daily");
const week = html("ol", { class: "week" });
const line = html("p");
let ending: DailyWeek | null = null;
let dateShown = "";
let timer = 0;

export function setUpDaily() {
  const calendar = html("button", { type: "button", class: "button plain" }, say("daily-calendar"));
  slot.append(week, line, calendar);
  calendar.addEventListener("click", openCalendar);
  byId("menu-calendar").addEventListener("click", openCalendar);
  button.addEventListener("click", () => askLater("open_daily"));
  onView((_view, outcomes) => {
    if (!happened(outcomes, "opened", "ended")) return;
    slot.hidden = true;
    // This reads the records, so it waits until the board is painted.
    setTimeout(paintStanding);
  });
  onChange(["records"], paintStanding);
  document.addEventListener("visibilitychange", followClock);
  followClock();
}

/** Keeps the date and the countdown right, for as long as the page can be seen. */
function followClock() {
  clearTimeout(timer);
  if (document.hidden && dateShown) return;
  const now = new Date();
  timer = window.setTimeout(followClock, MINUTE - (now.getTime() % MINUTE));
  paintLine();
  if (now.toDateString() === dateShown) return;
  dateShown = now.toDateString();
  byId("daily-date").replaceChildren(
    html("small", {}, written(now, { month: "short" })),
    " ",
    html("b", {}, String(now.getDate())),
  );
  if (view) paintStanding();
}

async function paintStanding() {
  const standing = await askLater("daily_standing");
  button.toggleAttribute("data-done", Boolean(standing?.answer.finished));
  ending = (view.ending && (await askLater("daily_week"))?.answer) ?? null;
  slot.hidden = !ending;
  const days = (ending?.days ?? []).map((day) => {
    const disc = dayDisc(day, written(localDay(day.date), { weekday: "narrow" }));
    disc.setAttribute("aria-hidden", "true");
    return html("li", {}, disc, html("span", { class: "visually-hidden" }, dayLabel(day)));
  });
  week.replaceChildren(...days);
  paintLine();
}

function paintLine() {
  if (!ending) return;
  const done = ending.days.at(-1)?.state === "done";
  const next = done ? countdown() : say("daily-ready");
  const day = ending.late && written(localDay(ending.late), { month: "short", day: "numeric" });
  setText(line, day ? `${say("daily-day-late", { day })}\n${next}` : next);
}

function countdown() {
  const left = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / MINUTE);
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  return hours ? say("daily-next", { hours, minutes }) : say("daily-next-soon", { minutes });
}
