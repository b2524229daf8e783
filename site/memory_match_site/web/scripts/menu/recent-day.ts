// Naming the day on which a game was last played.

/** "Today", "Yesterday" or else the date, which has its year only if that is not the present one. */
export function recentDay(then: Date, now: Date, locale: string) {
  const days = dayNumber(then) - dayNumber(now);
  if (days === 0 || days === -1) {
    const word = new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(days, "day");
    return word.charAt(0).toLocaleUpperCase(locale) + word.slice(1);
  }
  const year = then.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return then.toLocaleDateString(locale, { year, month: "short", day: "numeric" });
}

/** Counts local dates, since a day is not always 24 hours long. */
function dayNumber(date: Date) {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
}
