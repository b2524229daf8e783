// A month of daily puzzles, from which any day so far can be played.

import { useState } from "preact/hooks";
import { askLater } from "../engine/ask.ts";
import type { CalendarDay, DailyMonth } from "../generated/protocol.ts";
import { dayName, localDay } from "../labels/names.ts";
import { RoundButton } from "../ui/components/button.tsx";
import { Dialog, showDialog } from "../ui/components/dialog.tsx";
import { say } from "../ui/messages.ts";
import { Day } from "./day.tsx";

const WEEK = 7;
const A_MONDAY = 20240101;

export async function showCalendar() {
  const month = (await askLater("daily_month"))?.answer;
  if (!month) return;
  showDialog(<Calendar first={month} />);
}

function Calendar({ first }: { first: DailyMonth }) {
  const [{ days, previous, next, streak }, setMonth] = useState(first);
  const [closed, setClosed] = useState(false);
  const turnTo = async (month: number | null) => {
    const reply = month !== null && (await askLater("daily_month", { month }));
    if (reply) setMonth(reply.answer);
  };
  const play = (date: number) => {
    setClosed(true);
    askLater("open_daily", { date });
  };
  return (
    <Dialog id="calendar" title={say("daily-title")} closed={closed}>
      <div class="month">
        <RoundButton
          icon="previous"
          label={say("daily-previous-month")}
          unavailable={previous === null}
          onClick={() => turnTo(previous)}
        />
        <div>
          <h3 id="calendar-month" aria-live="polite">
            {dayName(days[0].date, { month: "long", year: "numeric" })}
          </h3>
          <p>{streak ? say("ending-streak", { count: streak }) : say("daily-no-streak")}</p>
        </div>
        <RoundButton
          icon="next"
          label={say("daily-next-month")}
          unavailable={next === null}
          onClick={() => turnTo(next)}
        />
      </div>
      <Days days={days} onPlay={play} />
      <p class="legend-of-days" aria-hidden="true">
        <span>
          <i class="day" data-day="done" />
          {say("daily-key-done")}
        </span>
        <span>
          <i class="day" data-day="late" />
          {say("daily-key-late")}
        </span>
      </p>
      <p class="quiet">{say("daily-about")}</p>
    </Dialog>
  );
}

function Days({ days, onPlay }: { days: CalendarDay[]; onPlay: (date: number) => void }) {
  const start = firstWeekday();
  const firstColumn = ((localDay(days[0].date).getDay() - start + WEEK) % WEEK) + 1;
  return (
    <div class="calendar-days">
      {Array.from({ length: WEEK }, (_, column) => (
        <small key={column} aria-hidden="true">
          {dayName(A_MONDAY + start - 1 + column, { weekday: "narrow" })}
        </small>
      ))}
      {days.map((day, index) => (
        <button
          key={day.date}
          type="button"
          style={{ gridColumnStart: index ? "auto" : String(firstColumn) }}
          title={dayLabel(day)}
          aria-current={day.today ? "date" : undefined}
          disabled={day.state === "closed"}
          onClick={() => onPlay(day.date)}
        >
          <span class="visually-hidden">{dayLabel(day)}</span>
          <Day day={day} name={String(day.date % 100)} />
        </button>
      ))}
    </div>
  );
}

function dayLabel({ date, state, score, stars, title }: CalendarDay) {
  const day = dayName(date, { month: "long", day: "numeric" });
  const standing = {
    done: say("daily-day-done", { day }),
    late: say("daily-day-late", { day }),
    open: say("daily-day-open", { day }),
    closed: day,
  };
  const facts = [
    standing[state],
    score && say("daily-turns", { turns: score }),
    stars && say("ending-stars", { count: stars }),
    title,
  ];
  return facts.filter(Boolean).join(", ");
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
