// What the game on screen is called. The first paint uses this too, so it needs no messages.

import { translatedTitle } from "../cards/themes.ts";
import { pageData } from "../platform/page-data.ts";
import { byId, html } from "../ui/dom.ts";
import { withSumsInOrder } from "../ui/sums.ts";

const { fixed, implied, impliedDeck } = pageData.heading;

export function siteTitle() {
  const { site, translated } = pageData.heading;
  return translated[document.documentElement.lang] ?? site;
}

export function titlesFor(deckTitle: string): { title: string; subtitle: string } {
  const site = siteTitle();
  if (!fixed) return { title: deckTitle || site, subtitle: "" };
  const needless = [site, implied, translatedTitle(impliedDeck)].includes(deckTitle);
  return { title: site, subtitle: needless ? "" : deckTitle };
}

export function paintMasthead(deckTitle: string) {
  const { title, subtitle } = titlesFor(deckTitle);
  const lines = [
    html("span", {}, ...withSumsInOrder(title)),
    " ",
    html("small", { dir: "auto" }, ...withSumsInOrder(subtitle)),
  ];
  byId("title").replaceChildren(...(subtitle ? lines : withSumsInOrder(title)));
}
