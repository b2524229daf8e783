// Turns facts into sentences, using the wording that the build put in the page.

import { pageData } from "../platform/page-data.js";

const language = document.documentElement.lang;
/** @type {Intl.PluralRules | undefined} */
let plurals;
/** @type {Intl.NumberFormat[]} By number of decimal places. */
const decimals = [];

/**
 * The message at a dotted key, with each `{name}` filled in. A table of plural forms is chosen
 * from by `count`.
 * @param {string} key
 * @param {Record<string, string | number>} [facts]
 * @returns {string}
 */
export function say(key, facts = {}) {
  let message = key.split(".").reduce((table, name) => table?.[name], pageData.words);
  if (typeof message === "object") {
    plurals ??= new Intl.PluralRules(language);
    message = message[plurals.select(Number(facts.count))] ?? message.other;
  }
  if (typeof message !== "string") throw new Error(`No wording for ${key}.`);
  return message.replace(/\{(\w+)\}/g, (_, name) => {
    const fact = facts[name];
    if (fact === undefined) throw new Error(`No ${name} for ${key}.`);
    // Loading a number format is slow, and small whole numbers need none.
    return typeof fact === "number" && fact >= 1000 ? fact.toLocaleString(language) : String(fact);
  });
}

/**
 * @param {number} value
 * @param {number} [digits]
 */
export function decimal(value, digits = 1) {
  decimals[digits] ??= new Intl.NumberFormat(language, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return decimals[digits].format(value);
}

/**
 * @param {number} share From 0 to 1.
 * @param {number} [digits]
 */
export function percent(share, digits = 0) {
  return share.toLocaleString(language, { style: "percent", maximumFractionDigits: digits });
}
