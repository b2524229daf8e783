// The daily puzzle's part of the ending: the last seven days, and when the next puzzle comes.

import { useEffect, useState } from "preact/hooks";
import { onChange } from "../engine/ask.ts";
import { askAboutGame } from "../engine/current.ts";
import { useView } from "../engine/hooks.ts";
import type { DailyWeek } from "../generated/protocol.ts";
import { dayName } from "../labels/names.ts";
import { dotted, say } from "../ui/messages.ts";
import { MINUTE, onEachMinute } from "./clock.ts";
import { openCalendar } from "./daily.ts";
import { Day } from "./day.tsx";

/** Draws nothing unless the game on screen is a finished daily puzzle. */
export function DailyEnding() {
  const view = useView();
  return view.kind === "game" && view.daily && view.ending ? <Week key={view.id} /> : null;
}

function Week() {
  const [week, setWeek] = useState<DailyWeek | null>(null);
  // This reads the records, so it waits until the last pair is on screen.
  useEffect(() => {
    const refresh = async () => setWeek((await askAboutGame("daily_week")) ?? null);
    const stops = [onChange(["records"], refresh), onEachMinute(refresh)];
    refresh();
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  if (!week) return null;
  const late = week.late !== null && dayName(week.late, { month: "short", day: "numeric" });
  const next = week.days.at(-1)?.state === "done" ? countdown() : say("daily-ready");
  const label = say("daily-calendar");
  return (
    <div class="daily-ending">
      <button type="button" class="week" title={label} onClick={openCalendar}>
        <span class="visually-hidden">{label}</span>
        {week.days.map((day) => (
          <Day key={day.date} day={day} name={dayName(day.date, { weekday: "narrow" })} />
        ))}
      </button>
      <p>{dotted([late && say("daily-day-late", { day: late }), next])}</p>
    </div>
  );
}

function countdown() {
  const left = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / MINUTE);
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  return hours ? say("daily-next", { hours, minutes }) : say("daily-next-soon", { minutes });
}
