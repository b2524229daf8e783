// A browser takes seconds to lay out a very long text, so the editor shows only the start of one.
// The draft keeps all of it.

/** The most characters to lay out in the paste box, and in any other field. */
export const MAX_SHOWN = { list: 50_000, field: 2000 };

export function shortened(text: string, most = MAX_SHOWN.field) {
  if (text.length <= most) return text;
  // The cut must not leave half of a character that takes two code units.
  return `${text.slice(0, MAX_SHOWN.field).replace(/[\ud800-\udbff]$/, "")}…`;
}
