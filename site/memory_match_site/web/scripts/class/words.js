// What the tables and the spreadsheets both say.

import { siteTitle } from "../cards/titles.js";
import { isolated, locale, say } from "../ui/messages.js";

/** @import {  ClassGroup, ClassRow, MissedPair } from "../engine/protocol.js" */

/** By name, with the nameless last. @param {ClassGroup} group */
export function inOrder({ rows }) {
  const { compare } = new Intl.Collator(locale, { numeric: true, sensitivity: "accent" });
  return [...rows].sort(
    ({ marks: a }, { marks: b }) => Number(!a.name) - Number(!b.name) || compare(a.name, b.name),
  );
}

/** @param {ClassGroup} group */
export function deckName({ title }) {
  return title || siteTitle;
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

/** @param {ClassRow} row */
export function notes({ marks, attempt, attempts, same_moves }) {
  return [
    attempts > 1 && say("class-attempt", { number: attempt, total: attempts }),
    marks.replay && say("class-replay"),
    same_moves && say("class-same-moves"),
    marks.deck_changed && say("class-deck-changed"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {ClassGroup} group
 * @param {MissedPair} pair
 */
export function pairName({ drawn }, { faces: [first, second] }) {
  const name = drawn ? say(`shape-${first}`) : first;
  return first === second ? isolated(name) : say("class-faces", { first: name, second });
}
