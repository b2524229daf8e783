// Run under Node: `format_cells.ts MODULES` reads a workbook's formats and values as JSON, and prints
// the text of each, or null where numfmt would not show what the sheet does.

import { createRequire } from "node:module";
import { join } from "node:path";
import { text } from "node:stream/consumers";

const numfmt: typeof import("numfmt") = createRequire(import.meta.url)(
  join(process.argv[2], "numfmt"),
);

const DAYS_FROM_1900_TO_1904 = 1462;
const OPTIONS = { locale: "en", dateErrorThrows: true, dateSpanLarge: false };
// A locale tag: a currency sign, then a code whose first bytes may choose numerals and a calendar.
const LOCALE_TAG = /\[\$([^\]-]*)-([^\]]*)]/g;
const WESTERN = /^(0?[01]?0?[01](?=.{4}$))?[\da-f]{1,4}$|^[a-z]{1,3}(-[a-z-]+)?$/i;
const ENGLISH_OR_THE_COMPUTERS = /09$|^f[48]00$|^en\b|^x-sys/i;

function canShow(pattern: string) {
  const tokens = numfmt.tokenize(pattern);
  const locales = [...pattern.matchAll(LOCALE_TAG)].map(([, , code]) => code);
  const parts = tokens.filter(({ type }) => type === numfmt.TOKEN_DATETIME).map(({ raw }) => raw);
  const has = (...types: string[]) => tokens.some(({ type }) => types.includes(type));
  const otherNumeralsOrCalendar =
    has(numfmt.TOKEN_DBNUM, numfmt.TOKEN_NATNUM, numfmt.TOKEN_CALENDAR) ||
    !locales.every((code) => WESTERN.test(code)) ||
    // These are eras, Buddhist years, East Asian weekdays and halves of the day, and Thai digits.
    parts.some((part) => /^[geba]/i.test(part)) ||
    /上午\/下午|^t[0#]/.test(pattern);
  // numfmt has month and day names in many languages, but does not inflect them as Excel does.
  const foreignNames =
    (has(numfmt.TOKEN_AMPM) || parts.some((part) => /mmm|ddd/i.test(part))) &&
    !locales.every((code) => ENGLISH_OR_THE_COMPUTERS.test(code));
  return !otherNumeralsOrCalendar && !foreignNames;
}

function shown(pattern: string, value: string | number, from1904: boolean) {
  try {
    if (!canShow(pattern)) return null;
    const elapsed = numfmt.tokenize(pattern).some(({ type }) => type === numfmt.TOKEN_DURATION);
    if (from1904 && typeof value === "number" && numfmt.isDateFormat(pattern) && !elapsed) {
      value += DAYS_FROM_1900_TO_1904;
    }
    // In Excel a tag's locale does not change the decimal mark, and in numfmt it does.
    const untagged = pattern.replace(LOCALE_TAG, (_, currency) => currency && `"${currency}"`);
    return numfmt.format(untagged, value, OPTIONS);
  } catch {
    // The pattern is not a format, or the date is out of range.
    return null;
  }
}

const { cells, from1904 }: { cells: [string, string | number][]; from1904: boolean } = JSON.parse(
  await text(process.stdin),
);
console.log(JSON.stringify(cells.map(([pattern, value]) => shown(pattern, value, from1904))));
