// Puts the page's own few words into the player's language, before they are first painted.

import { preferredLanguage } from "../platform/language.js";
import { pageData } from "../platform/page-data.js";
import { find } from "./dom.js";

/**
 * @typedef {object} Words The build has written these out, so that nothing waits for Fluent.
 * @property {string} direction
 * @property {string[]} marked For each of `pageData.markedKeys`.
 * @property {string} loading
 * @property {string} stalled
 * @property {string} failed
 * @property {string} reload
 * @property {string} offline
 * @property {string} deal With {} for the number.
 * @property {Record<string, string[]>} seats By role, the name of each seat.
 */

export function sayFirstWords() {
  const lang = preferredLanguage();
  /** @type {Words} */
  const words = pageData.languages[lang];
  Object.assign(document.documentElement, { lang, dir: words.direction });
  for (const element of document.querySelectorAll("[data-say]")) {
    const [key, ...attributes] = element.getAttribute("data-say")?.split(" ") ?? [];
    const text = words.marked[pageData.markedKeys.indexOf(key)];
    if (!attributes.length) element.textContent = text;
    for (const attribute of attributes) element.setAttribute(attribute, text);
  }
  const [before, after = ""] = words.deal.split("{}");
  find("#open-deal > span").replaceChildren(before, find("#deal-number"), after);
  document.documentElement.toggleAttribute("data-said", true);
  return words;
}
