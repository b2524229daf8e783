import { graphemes } from "../../site/memory_match_site/web/scripts/text/breaks.ts";
import { type Font, measure } from "../../site/memory_match_site/web/scripts/text/lines.ts";

/** Every letter is half an em wide, so that a test can count what fits. */
export const FONT: Font = {
  weight: 600,
  widthOf: (text) => graphemes(text).length / 2,
  heightOf: () => 1,
};

export function measured(text: string) {
  return measure(text, FONT);
}
