// A list that is waiting to be added to a draft, and the changes that can be made to it.

import type { Draft, ReadingChoices } from "../../generated/protocol.ts";

/** `choices` has only what the player has changed. The engine works out the rest each time. */
export type List = Pick<Draft, "paste" | "choices">;

export function noChoices(): ReadingChoices {
  return { separator: "", header: null, columns: [], html: false, continued: false };
}

/** Puts more rows at the end of a list's text. */
export function joined(paste: string, text: string) {
  return [paste.trimEnd(), text].filter(Boolean).join("\n");
}

/** Another separator makes other columns, so the choices about the old ones are forgotten. */
export function splitAt(separator: string): Partial<ReadingChoices> {
  return { separator, columns: [], header: null };
}

/**
 * The chosen columns after a tap on one. A column that is chosen already is let go, and a third
 * column takes the place of the second.
 */
export function afterTap(columns: string[], tapped: string) {
  if (columns.includes(tapped)) return columns.filter((column) => column !== tapped);
  return [...columns.slice(0, 1), tapped];
}
