// What to call a board, a mode and a result, wherever they are mentioned.

import { gridOf } from "../cards/grid.ts";
import type { DailyView, GameView, ModeName, ReviewView } from "../generated/protocol.ts";
import { pageData } from "../platform/page-data.ts";
import { fixed, locale, say } from "../ui/messages.ts";
import { siteTitle, titlesFor } from "./titles.ts";

export function boardName(pairs: number) {
  const [columns, rows] = gridOf(pairs);
  const standard = pageData.standardPairs.includes(pairs);
  return standard ? say("common-grid", { columns, rows }) : say("common-pairs", { count: pairs });
}

export function modeName(mode: ModeName, level: string) {
  return say(`mode-${mode}`, { level: level && say(`level-${level}`) });
}

export function seatNames({ mode, team_names }: GameView) {
  return mode.seats.map((role, seat) =>
    mode.teams && team_names[seat] ? team_names[seat] : say(`seat-${role}`, { number: seat + 1 }),
  );
}

/** Noon, local time, on a date that is written like 20270131. */
export function localDay(date: number) {
  return new Date(Math.floor(date / 10000), (Math.floor(date / 100) % 100) - 1, date % 100, 12);
}

/** Formats a date that is written like 20270131. */
export function dayName(date: number, style: Intl.DateTimeFormatOptions = { dateStyle: "medium" }) {
  return localDay(date).toLocaleDateString(locale, style);
}

/** Names a daily deal, with its date unless it is today's. */
export function dailyName({ date, today }: DailyView) {
  if (today) return say("deal-daily-mark");
  return say("deal-daily-dated", { day: dayName(date, { month: "short", day: "numeric" }) });
}

/** A result always says how many hints it used, even none. */
export function hintsUsed(count: number) {
  return count ? say("common-hints", { count }) : say("ending-no-hints");
}

export function pointsSentence(view: GameView, names: string[] = seatNames(view)) {
  return view.points
    .map((pairs, seat) => say("note-points", { name: names[seat], pairs }))
    .join(" ");
}

export function reviewSentence(
  score: number,
  { parts, tenths: { par, luck, mistakes, hints } }: ReviewView,
) {
  return say(hints ? "review-summary-hinted" : "review-summary", {
    turns: score,
    par: fixed(par / 10),
    fortune: luck > 0 ? "cost" : luck < 0 ? "saved" : "even",
    luck: fixed(Math.abs(luck) / 10),
    memory: mistakes ? "cost" : parts.mistakes ? "slight" : "perfect",
    mistakes: fixed(mistakes / 10),
    hints: fixed(Math.abs(hints) / 10),
  });
}

/** A task is called after its deck. The shapes have no title, and take the site's. */
export function taskTitle(deckTitle: string) {
  return deckTitle || siteTitle();
}

/** The game's title in the browser's tab and in shared text. */
export function gameTitle(deckTitle: string) {
  const { title, subtitle } = titlesFor(deckTitle);
  return subtitle ? say("site-with-deck", { site: title, deck: subtitle }) : title;
}
