// Arithmetic runs left to right even among Hebrew or Arabic words, where a browser would turn
// "9 - 4" round. Sums in Arabic-Indic digits do run right to left, and are left alone.

import { html } from "../ui/dom.js";

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
/** A dash straight after a letter joins a prefix to the number, and is no minus. */
const TERM = String.raw`\(*(?:(?<!\p{L})[-−])?√?(?:[\d۰-۹a-zA-Z]+(?:[.,٫][\d۰-۹]+)*[⁰¹²³⁴-⁹%°]*|[?_□]+)\)*`;
/** An equals sign before a word stays with the words, so that it stands next to its answer. */
const SUM = new RegExp(`${TERM}(?: ?[-+−–×÷*/:·^=≠≈<>≤≥] ?${TERM})+(?: ?=(?! ?\\p{L}))?`, "gu");

/**
 * @param {string} text
 * @returns {[from: number, to: number][]} None, unless the text has right-to-left letters.
 */
export function sumsIn(text) {
  if (!RIGHT_TO_LEFT.test(text)) return [];
  return Array.from(text.matchAll(SUM), ({ 0: sum, index }) => [index, index + sum.length]);
}

/**
 * Part of a text, with its sums held in order. No character is added.
 * @param {string} text
 * @returns {(string | Node)[]}
 */
export function withSumsInOrder(text, start = 0, end = text.length) {
  const parts = [];
  for (const [from, to] of sumsIn(text)) {
    if (to <= start || from >= end) continue;
    const [first, last] = [Math.max(from, start), Math.min(to, end)];
    parts.push(text.slice(start, first), html("bdi", { dir: "ltr" }, text.slice(first, last)));
    start = last;
  }
  return [...parts, text.slice(start, end)];
}
