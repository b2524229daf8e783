// Naming and drawing one day of the daily puzzle.

import type { CalendarDay } from "../generated/protocol.ts";
import { html } from "../ui/dom.ts";
import { locale, say } from "../ui/messages.ts";

/** Noon, local time, on a date that is written like 20270131. */
export function localDay(date: number) {
  return new Date(Math.floor(date / 10000), (Math.floor(date / 100) % 100) - 1, date % 100, 12);
}

export function written(day: Date, parts: Intl.DateTimeFormatOptions) {
  return day.toLocaleDateString(locale, parts);
}

export function dayLabel({ date, state, score }: CalendarDay) {
  const day = written(localDay(date), { month: "long", day: "numeric" });
  const turns = score === null ? [] : [say("daily-turns", { turns: score })];
  if (state === "done") return [say("daily-day-done", { day }), ...turns].join(", ");
  if (state === "late") return [say("daily-day-late", { day }), ...turns].join(", ");
  return state === "open" ? say("daily-day-open", { day }) : day;
}

export function dayDisc({ state, today }: CalendarDay, text: string) {
  const attributes = { class: "day", "data-day": state, "data-today": today };
  return html("span", attributes, text);
}
