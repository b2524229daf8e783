// The editor's choice of language for each side.

import { locale, say } from "../ui/messages.ts";

const OFFERED =
  `ar bg bn ca cs cy da de el en es et eu fa fi fr ga gd gu he hi hr hu id is it ja ko la
  lt lv mi ms nl no pa pl pt ro ru sk sl so sr sv sw ta th tl tr uk ur vi zh`.split(/\s+/);

export function languageName(tag: string) {
  const names = new Intl.DisplayNames(document.documentElement.lang, { type: "language" });
  return names.of(tag.split("-")[0]) + tag.replace(/^[^-]*-?(.*)/, " $1").trimEnd();
}

export function languageOptions(chosen: string) {
  const tags = [...new Set([...OFFERED, chosen])].filter(Boolean);
  const options = tags.map((value) => ({ value, text: languageName(value) }));
  options.sort((first, second) => first.text.localeCompare(second.text, locale));
  return [{ value: "", text: say("editor-no-language") }, ...options];
}
