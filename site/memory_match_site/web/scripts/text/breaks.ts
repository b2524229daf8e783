// Where a card's text may start a new line, and how much each place would hurt.

import { syllableBreaks } from "./syllables.ts";

type Break = { cost: number; hyphen: boolean };

/** A break between syllables costs more than `betweenWords` and less than `anywhere`. */
export const COST = { space: 0, betweenWords: 2, inWord: 6, anywhere: 40, never: Infinity };

/** Firefox before 125 has no `Intl.Segmenter`, and older ones split the stacks of Indic scripts. */
const GRAPHEME =
  /\p{RI}{2}|.(?:[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2]\p{L}|\u200d\S|\p{M}|\p{EMod}|[\u0e33\u0eb3\uff9e\uff9f\u{e0020}-\u{e007f}]|\u200c)*/gsu;
const ALPHABETIC = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u;
const HYPHENATED = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Georgian}]/u;
/** Scripts that may break between any two characters, and those that need a dictionary. */
const SQUARE = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\uff01-\uff60]/u;
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const EMOJI = /\p{ExtPict}|\p{RI}/u;
/** Characters that may not start or end a line. These Japanese rules suit other languages too. */
const NEVER_FIRST =
  /^[\p{Pe}\p{Pf},.:;!?%…‥、。，．：；！？％・ー〜～゠々〻ゝゞヽヾぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰ-ㇿ｡､･ｧ-ｰ،؛؟।။၊ๆะา]/u;
const NEVER_LAST = /^[\p{Ps}\p{Pi}¿¡￥＄เ-ไເ-ໄ]/u;

let segmenter: Intl.Segmenter | undefined;

export function graphemes(text: string) {
  return text.match(GRAPHEME) ?? [];
}

/** Takes the graphemes of a text without spaces, and gives the cost of starting a line at each. */
export function breaksWithin(letters: string[]): Break[] {
  const starts = wordStarts(letters);
  const syllables = allSyllables(letters);
  return letters.map((letter, index) => {
    const before = letters[index - 1] ?? "";
    const hyphen = before === "\u00ad" || [before, letter].every((each) => HYPHENATED.test(each));
    return { cost: syllables.get(index) ?? costBetween(before, letter, starts.has(index)), hyphen };
  });
}

function costBetween(before: string, after: string, startsWord: boolean) {
  const both = before + after;
  if (NEVER_FIRST.test(after) || NEVER_LAST.test(before) || after === "\u00ad") return COST.never;
  if (/^[-‐–—/\u00ad]/.test(before) && /\p{L}/u.test(after)) return COST.betweenWords;
  if (/^[、。，！？・]/.test(before)) return COST.space;
  if (SQUARE.test(both)) {
    // Hiragana mostly ends or follows the word before it.
    return startsWord && !/\p{sc=Hiragana}/u.test(after) ? COST.betweenWords : COST.inWord;
  }
  if (EMOJI.test(both) || (startsWord && UNSPACED.test(both))) return COST.betweenWords;
  return /\p{sc=Hangul}/u.test(both) ? COST.inWord : COST.anywhere;
}

/** The indexes at which words start in a script without spaces, by the browser's dictionary. */
function wordStarts(letters: string[]) {
  const text = letters.join("");
  if (!Intl.Segmenter || !(SQUARE.test(text) || UNSPACED.test(text))) return new Set();
  segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
  const offsets = new Set(Array.from(segmenter.segment(text), ({ index }) => index));
  const starts = new Set();
  let offset = 0;
  for (const [index, letter] of letters.entries()) {
    if (offsets.has(offset)) starts.add(index);
    offset += letter.length;
  }
  return starts;
}

function allSyllables(letters: string[]) {
  const costs = new Map<number, number>();
  // The author's own soft hyphens are better than any guess.
  if (letters.includes("\u00ad")) return costs;
  const kinds = letters.map((letter) => (ALPHABETIC.test(letter) ? "a" : " ")).join("");
  for (const { 0: word, index } of kinds.matchAll(/a+/g)) {
    const breaks = syllableBreaks(letters.slice(index, index + word.length));
    for (const [at, cost] of breaks) costs.set(index + at, cost);
  }
  return costs;
}
