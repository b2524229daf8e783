// What the tables and the spreadsheets both say.

import type { ClassGroup, ClassRow, MissedPair } from "../generated/protocol.ts";
import { siteTitle } from "../labels/titles.ts";
import { isolated, locale, say } from "../ui/messages.ts";

/** A group's rows sorted by name, with the unnamed results last. */
export function inOrder({ rows }: ClassGroup) {
  const { compare } = new Intl.Collator(locale, { numeric: true, sensitivity: "accent" });
  return [...rows].sort(
    ({ marks: a }, { marks: b }) => Number(!a.name) - Number(!b.name) || compare(a.name, b.name),
  );
}

export function deckName({ title }: ClassGroup) {
  return title || siteTitle();
}

export function markHeadings() {
  return [
    say("class-name"),
    say("class-mark"),
    say("class-stars"),
    say("challenge-turns"),
    say("challenge-hints"),
  ];
}

export function notes({ marks, attempt, attempts, same_moves }: ClassRow) {
  return [
    attempts > 1 && say("class-attempt", { number: attempt, total: attempts }),
    marks.replay && say("class-replay"),
    same_moves && say("class-same-moves"),
    marks.deck_changed && say("class-deck-changed"),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function pairName({ drawn }: ClassGroup, { faces: [first, second] }: MissedPair) {
  const name = drawn ? say(`shape-${first}`) : first;
  return first === second ? isolated(name) : say("class-faces", { first: name, second });
}
