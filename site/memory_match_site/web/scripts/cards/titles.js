// What the game on screen is called. The first paint uses this too, so it needs no messages.

import { pageData } from "../platform/page-data.js";
import { find, html } from "../ui/dom.js";
import { withSumsInOrder } from "../ui/sums.js";
import { themeCalled } from "./themes.js";

/**
 * `site` stands in for a deck with no title. If it is `fixed` it stays over every deck, with the
 * deck's title below, unless that is `implied`: the site has no other deck of its own.
 * @type {{site: string, fixed: boolean, implied: string, impliedDeck: string}}
 */
const { site, fixed, implied, impliedDeck } = pageData.heading;

export const siteTitle = site;

/**
 * @param {string} deck Its title.
 * @returns {{title: string, subtitle: string}}
 */
export function titlesFor(deck) {
  if (!fixed) return { title: deck || site, subtitle: "" };
  const needless = [site, implied, themeCalled(impliedDeck)?.title].includes(deck);
  return { title: site, subtitle: needless ? "" : deck };
}

/** @param {string} deck Its title. */
export function paintMasthead(deck) {
  const { title, subtitle } = titlesFor(deck);
  const lines = [
    html("span", {}, ...withSumsInOrder(title)),
    " ",
    html("small", { dir: "auto" }, ...withSumsInOrder(subtitle)),
  ];
  find("#title").replaceChildren(...(subtitle ? lines : withSumsInOrder(title)));
}
