// A month of daily puzzles, from which any day so far can be played.

import { askLater } from "../engine/ask.ts";
import type { CalendarDay } from "../generated/protocol.ts";
import { closeDialog, openDialog } from "../ui/dialogs.ts";
import { byId, html, type IdOf, setAttributes } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { dayDisc, dayLabel, localDay, written } from "./days.ts";

const WEEK = 7;
const A_MONDAY = 20240101;

export async function openCalendar() {
  await showMonth(null);
  closeDialog("menu");
  openDialog("calendar");
}

async function showMonth(month: number | null) {
  const shown = (await askLater("daily_month", { month }))?.answer;
  if (!shown) return;
  const first = localDay(shown.days[0].date);
  byId("calendar-month").textContent = written(first, { month: "long", year: "numeric" });
  byId("calendar-streak").textContent = shown.streak
    ? say("ending-streak", { count: shown.streak })
    : say("daily-no-streak");
  pointAt("previous-month", shown.previous);
  pointAt("next-month", shown.next);
  const start = firstWeekday();
  const headings = Array.from({ length: WEEK }, (_, column) => {
    const name = written(localDay(A_MONDAY + start - 1 + column), { weekday: "narrow" });
    return html("small", { "aria-hidden": "true" }, name);
  });
  const buttons = shown.days.map(dayButton);
  buttons[0].style.gridColumnStart = String(((first.getDay() - start + WEEK) % WEEK) + 1);
  byId("calendar-days").replaceChildren(...headings, ...buttons);
}

/**
 * Points a button at a month. With no month it is disabled, but can still keep the keyboard's
 * focus.
 */
function pointAt(id: IdOf<"button">, month: number | null) {
  const button = byId(id);
  setAttributes(button, { "aria-disabled": month === null && "true" });
  button.onclick = () => month !== null && showMonth(month);
}

function dayButton(day: CalendarDay) {
  const label = dayLabel(day);
  const attributes = {
    type: "button",
    title: label,
    "aria-label": label,
    "aria-current": day.today && "date",
    disabled: day.state === "closed",
  };
  const button = html("button", attributes, dayDisc(day, String(day.date % 100)));
  button.addEventListener("click", () => {
    closeDialog("calendar");
    askLater("open_daily", { date: day.date });
  });
  return button;
}

/**
 * The week's first day, from 1 for Monday to 7 for Sunday. Not every browser knows the local one.
 */
function firstWeekday() {
  try {
    const locale = new Intl.Locale(navigator.language) as Intl.Locale & {
      getWeekInfo(): { firstDay: number };
    };
    return locale.getWeekInfo().firstDay;
  } catch {
    return 1;
  }
}
