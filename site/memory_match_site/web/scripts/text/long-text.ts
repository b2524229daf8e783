// A browser takes seconds to lay out a very long text, so the editor shows only the start of one.
// The draft keeps all of it.

/** The most characters to lay out in a field. */
export const MAX_SHOWN = 2000;

export function shortened(text: string) {
  if (text.length <= MAX_SHOWN) return text;
  // The cut must not leave half of a character that takes two code units.
  return `${text.slice(0, MAX_SHOWN).replace(/[\ud800-\udbff]$/, "")}…`;
}
