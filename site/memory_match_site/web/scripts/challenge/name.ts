// A person's name within a sentence.

import { html } from "../ui/dom.ts";

/** Stands for the name in a message, so that the name itself can be set apart from the sentence. */
export const NAME = "{}";

export function withName(sentence: string, name: string) {
  return sentence
    .split(NAME)
    .flatMap((words, index) => [
      ...(index ? [html("bdi", {}, name)] : []),
      html("span", {}, words),
    ]);
}
