// Turns facts into sentences, using the Fluent messages that the build put in the page.

import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { ISOLATE, POP, withSumsIsolated } from "./sums.ts";

const { lang, dir } = document.documentElement;
// The browser may know the region too, as in en-GB. Digits stay those of scores and deal numbers.
const regional = navigator.languages.find(
  (tag) => /^[a-z]+-[A-Z]{2}$/.test(tag) && tag.startsWith(`${lang}-`),
);
/** For numbers, dates and lists. */
export const locale = new Intl.Locale(regional ?? lang, {
  numberingSystem: "latn",
  calendar: "gregory",
}).toString();

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const LEFT_TO_RIGHT = /[^\P{L}\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

const bundle = new FluentBundle(locale);
/** By number of decimal places. */
const decimals: Intl.NumberFormat[] = [];

/** Call this before anything is said. */
export function loadMessages(source: string) {
  bundle.addResource(new FluentResource(source));
}

/**
 * Write the key and the names of the facts in the call, where test_messages.py can check them.
 * @param key It may end in one of the engine's snake_case names.
 * @param facts Numbers get their digits grouped.
 */
export function say(key: string, facts?: Record<string, string | number | FluentNumber>) {
  const pattern = bundle.getMessage(key.replaceAll("_", "-"))?.value;
  if (!pattern) throw new Error(`No message ${key}.`);
  return withFewestIsolates(bundle.formatPattern(pattern, facts));
}

/** For whatever leaves the page: a link, a file or its name. */
export function withoutIsolates(text: string) {
  return text.replaceAll(ISOLATE, "").replaceAll(POP, "");
}

/**
 * Fluent isolates all that it inserts. Only sums, and what runs against the page's direction, need
 * that.
 */
function withFewestIsolates(text: string) {
  const against = dir === "rtl" ? LEFT_TO_RIGHT : RIGHT_TO_LEFT;
  // Inserted values are the innermost. Any around them are a message's own variants.
  return text.replace(/\u2068([^\u2068\u2069]*)\u2069|[\u2068\u2069]/g, (_, inner = "") =>
    against.test(inner)
      ? ISOLATE + withSumsIsolated(inner) + POP
      : withSumsIsolated(inner, dir === "rtl"),
  );
}

export function listed(items: string[]) {
  return new Intl.ListFormat(locale).format(items.map(isolated));
}

/** Facts in a row. Empty ones are left out. */
export function dotted(facts: (string | false | null)[]) {
  return facts.flatMap((fact) => (fact ? isolated(fact) : [])).join(" · ");
}

/** A user's text, fit to stand among the page's words. */
export function isolated(text: string) {
  return withFewestIsolates(ISOLATE + withoutIsolates(text) + POP);
}

/** A fact with so many decimal places. Unlike `decimal`'s text, it can choose a plural form. */
export function fixed(value: number, digits: number = 1) {
  return new FluentNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function decimal(value: number, digits: number = 1) {
  decimals[digits] ??= new Intl.NumberFormat(locale, fixed(value, digits).opts);
  return decimals[digits].format(value);
}

/** @param time Milliseconds since 1970. */
export function dateAndTime(time: number) {
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

export function signedTenths(tenths: number) {
  return (tenths < 0 ? "−" : tenths ? "+" : "") + decimal(Math.abs(tenths) / 10);
}

/** @param share From 0 to 1. */
export function percent(share: number, digits: number = 0) {
  return share.toLocaleString(locale, { style: "percent", maximumFractionDigits: digits });
}
