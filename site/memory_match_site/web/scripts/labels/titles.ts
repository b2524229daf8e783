// What the game on screen is called. The first paint uses this too, so it needs no messages.

import { themeCalled } from "../cards/themes.ts";
import { pageData } from "../platform/page-data.ts";
import { byId, html } from "../ui/dom.ts";
import { withSumsInOrder } from "../ui/sums.ts";

const { site, fixed, implied, impliedDeck } = pageData.heading;

export const siteTitle = site;

export function titlesFor(deckTitle: string): { title: string; subtitle: string } {
  if (!fixed) return { title: deckTitle || site, subtitle: "" };
  const needless = [site, implied, themeCalled(impliedDeck)?.title].includes(deckTitle);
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
