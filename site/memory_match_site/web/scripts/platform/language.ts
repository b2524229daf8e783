// Which language the page speaks.

import { readHint } from "./local.ts";
import { pageData } from "./page-data.ts";
import { packageLink } from "./scorm.ts";

/** The link's language comes first, then the player's choice, the site's and the browser's. */
export function preferredLanguage() {
  const wishes = [
    linkLanguage(location.hash.slice(1)),
    linkLanguage(packageLink),
    readHint("language"),
    pageData.siteLanguage,
    ...navigator.languages,
    "en",
  ];
  return wishes.map(nearest).find(Boolean) ?? Object.keys(pageData.languages)[0];
}

export function linkLanguage(link?: string) {
  return nearest(new URLSearchParams(link).get("lang") ?? "");
}

/** The closest of the site's languages to a tag. For example, fr-CA gives fr. */
function nearest(wish = "") {
  const tags = Object.keys(pageData.languages);
  const wanted = wish.toLowerCase().replace("_", "-");
  const [base] = wanted.split("-");
  return (
    tags.find((tag) => tag.toLowerCase() === wanted) ??
    tags.find((tag) => tag === base) ??
    tags.find((tag) => tag.startsWith(`${base}-`))
  );
}
