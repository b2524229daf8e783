// The editor's choice of language for each side.

import { html } from "../ui/dom.ts";
import { locale, say } from "../ui/messages.ts";

const OFFERED =
  `ar bg bn ca cs cy da de el en es et eu fa fi fr ga gd gu he hi hr hu id is it ja ko la
  lt lv mi ms nl no pa pl pt ro ru sk sl so sr sv sw ta th tl tr uk ur vi zh`.split(/\s+/);

export function languageOptions(chosen: string) {
  const names = new Intl.DisplayNames(document.documentElement.lang, { type: "language" });
  const nameOf = (tag: string) =>
    names.of(tag.split("-")[0]) + tag.replace(/^[^-]*-?(.*)/, " $1").trimEnd();
  const tags = [...new Set([...OFFERED, chosen])].filter(Boolean);
  tags.sort((first, second) => nameOf(first).localeCompare(nameOf(second), locale));
  return ["", ...tags].map((tag) => {
    const label = tag ? nameOf(tag) : say("editor-no-language");
    return html("option", { value: tag, selected: tag === chosen }, label);
  });
}
