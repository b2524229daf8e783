// The ready-made decks, for what the page shows without asking the engine.

import { pageData } from "../platform/page-data.ts";

const { emoji, languages } = pageData.engine.catalogue;
const pageLanguage = () => document.documentElement.lang;

/**
 * `title` is as the engine will give it. `like` names the deck in `pageData.decks` that it is laid
 * out as.
 * @param name What a link calls a deck.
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

/** Empty unless the text is one of the themes' emoji. */
export function emojiName(text: string) {
  const words = languages[pageLanguage()].words || languages.en.words;
  return words.split("\n")[[...emoji].indexOf(text)] ?? "";
}
