// The ready-made decks, for what the page shows without asking the engine.

import { pageData } from "../platform/page-data.ts";

const { emoji, languages } = pageData.engine.catalogue;
const pageLanguage = () => document.documentElement.lang;

/**
 * Looks up a theme by the name that a link uses. `title` is the title that the engine will give the
 * deck, and `like` names the deck in `pageData.decks` that has the same layout.
 */
export function themeCalled(name: string): { title: string; like: string } | undefined {
  const [, theme, kind, tag = "en"] = name.match(/^(\w+)-(twins|words)(?:-(.+))?$/) ?? [];
  const { titles, with_words } = languages[pageLanguage()];
  if (!(Object.hasOwn(titles, theme) && Object.hasOwn(languages, tag))) return undefined;
  const like = `${theme}-${kind}`;
  if (kind === "twins") return { title: titles[theme], like };
  const title = with_words.split("{}").join(titles[theme]);
  return { title: tag === pageLanguage() ? title : `${title} · ${languages[tag].name}`, like };
}

/** The title of a theme or an example deck, in the page's language. Other decks have only one. */
export function translatedTitle(name: string): string | undefined {
  return themeCalled(name)?.title ?? pageData.engine.titles[name]?.[pageLanguage()];
}

/** The name of one of the themes' emoji, or "" for any other text. */
export function emojiName(text: string) {
  const words = languages[pageLanguage()].words || languages.en.words;
  return words.split("\n")[[...emoji].indexOf(text)] ?? "";
}
