// Measures a text and sets it in lines. Lengths are in ems, and so hold at every size.

import { sumsIn } from "../ui/sums.ts";
import { breaksWithin, COST, graphemes } from "./breaks.ts";

/**
 * A place where one line may end and the next begin. Positions are measured with the whole text on
 * a single line.
 */
export interface Stop {
  /** The index in the text at which the next line begins. */
  at: number;
  /** The position at which the line before this stop ends, including any hyphen. */
  end: number;
  /** The position at which the next line starts. */
  start: number;
  cost: number;
  hyphen?: boolean;
  forced?: boolean;
}

export type Measured = { text: string; stops: Stop[]; leading: number; weight: number };

export interface Font {
  weight: number;
  widthOf: (text: string) => number;
  /** From the top of the text's ink to the bottom. */
  heightOf: (text: string) => number;
}

const LEADING = 1.18;
const BETWEEN_LINES = 0.11;
const LINE_COST = 1.5;
/** A text of this many characters or more is cut short rather than have its short words broken. */
const SENTENCE = 40;
const SHORT_WORD = 3.5;

export function measure(text: string, font: Font): Measured {
  const sums = sumsIn(text);
  const stops: Stop[] = [{ at: 0, end: 0, start: 0, cost: 0 }];
  let along = 0;
  for (const { 1: word, 2: gap, index } of text.matchAll(/(\S+)(\s*)/g)) {
    const width = font.widthOf(word);
    if (width > SHORT_WORD || text.length < SENTENCE) {
      stops.push(...stopsWithin(word, font, index, along, width));
    }
    const at = index + word.length + gap.length;
    const end = along + width;
    along = end + font.widthOf(" ");
    const inSum = sums.some(([from, to]) => from < at && at < to);
    const cost = inSum ? COST.inWord : spaceCost(text.slice(at));
    stops.push({ at, end, start: along, cost, forced: gap.includes("\n") });
  }
  // Tall scripts, such as Burmese, get as much line height as their letters need.
  const leading = Math.max(LEADING, font.heightOf(text) + BETWEEN_LINES);
  return { text, stops, weight: font.weight, leading };
}

/**
 * Fills each line in turn, which takes the fewest lines, and returns the end of each. It uses no
 * break that costs more than `worst`, and stops early at anything too wide that it cannot break.
 */
export function fullLines(stops: Stop[], width: number, worst: number): Stop[] {
  const ends = [];
  for (let from = 0; from < stops.length - 1; ) {
    let furthest = from;
    for (let to = from + 1; to < stops.length; to++) {
      const stop = stops[to];
      if (stop.cost <= worst && stop.end - stops[from].start <= width) furthest = to;
      if (stop.forced || stop.start - stops[from].start > width) break;
    }
    if (furthest === from) break;
    ends.push(stops[furthest]);
    from = furthest;
  }
  return ends;
}

/**
 * Chooses the cheapest breaks, and then the most even lines. Returns the end of each line, or
 * undefined if the text does not fit in `most` lines.
 */
export function bestLines(stops: Stop[], width: number, most: number): Stop[] | undefined {
  type Way = { cost: number; ends: Stop[] };
  /** The cheapest way to reach each stop with the number of lines used so far. */
  let ways = new Map<number, Way>([[0, { cost: 0, ends: [] }]]);
  const cheapest = stops.map(() => Infinity);
  let best: Stop[] | undefined;
  for (let line = 0; line < most && ways.size; line++) {
    const next = new Map();
    for (const [from, way] of ways) {
      for (let to = from + 1; to < stops.length; to++) {
        const stop = stops[to];
        const spare = 1 - (stop.end - stops[from].start) / width;
        const cost = way.cost + stop.cost + LINE_COST + 2 * spare ** 2;
        if (spare >= 0 && cost < cheapest[to]) {
          cheapest[to] = cost;
          next.set(to, { cost, ends: [...way.ends, stop] });
        }
        if (stop.forced || stop.start - stops[from].start > width) break;
      }
    }
    ways = next;
    best = ways.get(stops.length - 1)?.ends ?? best;
  }
  return best;
}

/** The stops inside a word that begins at index `at` in the text, and at position `start`. */
function stopsWithin(word: string, font: Font, at: number, start: number, width: number) {
  const letters = graphemes(word);
  const hyphenWidth = font.widthOf("-");
  const widths = letters.map((letter) => font.widthOf(letter));
  // Kerning and joining make a word differ from the sum of its letters.
  const scale = width / (widths.reduce((sum, each) => sum + each) || 1);
  const stops: Stop[] = [];
  for (const [index, { cost, hyphen }] of breaksWithin(letters).entries()) {
    const end = hyphen ? start + hyphenWidth : start;
    if (index && cost < COST.never) stops.push({ at, end, start, cost, hyphen });
    at += letters[index].length;
    start += widths[index] * scale;
  }
  return stops;
}

/** French puts a space before some marks, which must not start a line. */
function spaceCost(rest: string) {
  return /^[!?؟:;»%](\s|$)/.test(rest) ? COST.inWord : COST.space;
}
