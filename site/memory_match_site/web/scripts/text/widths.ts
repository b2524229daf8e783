// How wide a short text is, in ems. A style sheet divides the room by this to find a size that fits.

import { BOLD, fontOf } from "./font.ts";

/** These scripts have no spaces between words, and a line can end almost anywhere in them. */
const BETWEEN_WORDS = /[\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** For a heading, which is bold and has a font of its own. */
export function widestWord(text: string, family: string) {
  return Math.max(1, ...text.split(BETWEEN_WORDS).map(fontOf(700, family).widthOf));
}

/** The width of a text that is broken, at most once, at the space that makes it narrowest. */
export function widthOnTwoLines(text: string) {
  const widths = [...text.matchAll(/ |$/g)].map(({ index }) =>
    Math.max(BOLD.widthOf(text.slice(0, index)), BOLD.widthOf(text.slice(index + 1))),
  );
  return Math.min(...widths);
}
