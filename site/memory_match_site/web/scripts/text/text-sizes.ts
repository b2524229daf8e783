// Chooses how large text is drawn. A larger card never makes any text smaller, because every size
// is a minimum or maximum of values that grow with the card, and the texts are grouped without
// regard to the card's size.

import { COST } from "./breaks.ts";
import { fullLines, type Measured } from "./lines.ts";

/** The part of a card that text may use. */
export type Area = { width: number; height: number };

export const SMALLEST = 11;
/** The text area of a card on a laptop. Texts are compared at this size when they are grouped. */
const USUAL_AREA = { width: 180, height: 150 };
/** The most that a board's larger size may be, as a multiple of its smaller. */
const CONTRAST = 1.75;
/** Two sizes that are closer than this look like a mistake. */
const DISTINCT = 1.25;

/** The size of a text that is shown alone. */
export function sizeAlone(text: Measured, area: Area) {
  const easy = easySize(area);
  // A word is broken to make it easy to read, never to make it large.
  return Math.max(
    largestFit(text, area, COST.betweenWords, Math.min(area.height * 0.62, area.width * 0.36)),
    largestFit(text, area, COST.anywhere - 1, easy),
    largestFit(text, area, COST.anywhere, easy * 0.9),
  );
}

/** Splits a board's texts into those that take its smaller size, and any that take a larger one. */
export function inTwoGroups(texts: Measured[]): [long: Measured[], short: Measured[]] {
  const sized = texts.map((text) => ({ text, size: sizeAlone(text, USUAL_AREA) }));
  sized.sort((one, other) => one.size - other.size);
  const least = sized[0]?.size;
  // For each place to split, score how much the texts after it would gain from a size of their own.
  // Growth up to an easily read size counts for much more than growth beyond it.
  const gains = sized.map(({ size }, index) => {
    if (size < least * DISTINCT) return 0;
    const larger = Math.min(size, largestBeside(least, USUAL_AREA));
    const needed = Math.min(larger, easySize(USUAL_AREA)) / least;
    return (sized.length - index) * Math.log((larger / least) * Math.max(1, needed) ** 4);
  });
  const split = gains.indexOf(Math.max(...gains));
  const inOrder = sized.map(({ text }) => text);
  return split > 0 ? [inOrder.slice(0, split), inOrder.slice(split)] : [inOrder, []];
}

export function sizesTogether(
  [long, short]: [long: Measured[], short: Measured[]],
  area: Area,
): Map<Measured, number> {
  const [small, large] = [long, short].map((group) =>
    Math.min(...group.map((text) => sizeAlone(text, area))),
  );
  const sizes = new Map(long.map((text) => [text, small]));
  for (const text of short) sizes.set(text, Math.min(large, largestBeside(small, area)));
  return sizes;
}

export function linesThatFit({ leading }: Measured, { height }: Area, size: number) {
  return Math.floor(height / (size * leading));
}

function easySize({ width }: Area) {
  return Math.max(12, width * 0.14);
}

function largestBeside(small: number, area: Area) {
  return Math.floor(CONTRAST * Math.max(small, easySize(area)));
}

/**
 * The largest size in whole pixels at which the text fits, using no break that costs more than
 * `worst`. It is never less than `SMALLEST`, even if that does not fit.
 */
function largestFit(text: Measured, area: Area, worst: number, limit: number) {
  let [low, high] = [SMALLEST, Math.floor(limit)];
  while (low < high) {
    const size = Math.ceil((low + high) / 2);
    const ends = fullLines(text.stops, area.width / size, worst);
    const whole = ends.at(-1) === text.stops.at(-1);
    if (whole && ends.length <= linesThatFit(text, area, size)) low = size;
    else high = size - 1;
  }
  return low;
}
