// A person's name within a sentence.

import { html } from "../ui/dom.ts";

/**
 * A placeholder for the name in a message, so that the name can be given its own text direction.
 */
export const NAME = "{}";

export function withName(sentence: string, name: string) {
  return sentence
    .split(NAME)
    .flatMap((words, index) => [
      ...(index ? [html("bdi", {}, name)] : []),
      html("span", {}, words),
    ]);
}
