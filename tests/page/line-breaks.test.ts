import assert from "node:assert/strict";
import { test } from "node:test";
import {
  breaksWithin,
  COST,
  graphemes,
} from "../../site/memory_match_site/web/scripts/text/breaks.ts";
import {
  bestLines,
  fullLines,
  measure,
} from "../../site/memory_match_site/web/scripts/text/lines.ts";
import { FONT, measured } from "./font.ts";

/** The text's lines, when each has room for so many letters. */
function lines(text: string, letters: number, most = 9) {
  return bestLines(measured(text).stops, letters / 2, most)?.map(
    ({ at, hyphen }, line, ends) => text.slice(ends[line - 1]?.at, at).trim() + (hyphen ? "-" : ""),
  );
}

/** The word, with a bar at each place where it may be broken by choice. */
function withBreaks(word: string) {
  const letters = graphemes(word);
  return breaksWithin(letters)
    .map(({ cost }, at) => (at && cost < COST.anywhere ? "|" : "") + letters[at])
    .join("");
}

for (const word of [
  "Geschwin|dig|keits|be|gren|zung",
  "Donau|dampf|schiff|fahrts|ge|sell|schaft",
  "Schmet|ter|ling",
  "Haus",
  "библио|тека",
  "well-|known",
  "Wachs\u00ad|tube",
]) {
  test(`${word} may be broken at each bar`, () => {
    const found = withBreaks(word.replaceAll("|", ""));
    assert.equal(found, word);
  });
}

test("a compound is broken where its words meet", () => {
  assert.deepEqual(lines("Krankenversicherung", 13), ["Kranken-", "versicherung"]);
  assert.deepEqual(lines("Geschwindigkeitsbegrenzung", 18), ["Geschwindigkeits-", "begrenzung"]);
});

test("spaces are used before syllables, and the lines come out even", () => {
  assert.deepEqual(lines("the yellow butterfly", 17), ["the yellow", "butterfly"]);
  assert.deepEqual(lines("aa bb cc dd", 8), ["aa bb", "cc dd"]);
});

test("the author's own lines are kept", () => {
  assert.deepEqual(lines("sing\nsang\nsung", 40), ["sing", "sang", "sung"]);
  assert.equal(lines("sing\nsang\nsung", 40, 2), undefined);
});

test("a sum stays on one line, and a French mark stays with its word", () => {
  assert.deepEqual(lines("חשבו 9 - 4 + 1", 10), ["חשבו", "9 - 4 + 1"]);
  assert.deepEqual(lines("a bcd ?", 5), ["a", "bcd ?"]);
});

test("no Japanese line starts with a closing mark or a small kana, or ends with an opening mark", () => {
  const text = "「ちょっと待って」と、シャッターは言った。";
  for (let letters = 4; letters <= 20; letters++) {
    const set = lines(text, letters);
    assert.equal(set?.join(""), text);
    for (const line of set) assert.doesNotMatch(line, /^[」、。ょっャッー]|「$/);
  }
});

test("a letter is never parted from its marks, nor an emoji from its parts", () => {
  const letters = ["e\u0301", "👩‍👩‍👧", "🇫🇷", "👍🏽", "क्षि", "น้ำ"];
  assert.deepEqual(graphemes(letters.join("")), letters);
});

test("filling lines stops at a word that cannot be broken cheaply enough", () => {
  const { stops } = measured("ab cd strengths");
  const ends = (worst: number) => fullLines(stops, 3, worst).map(({ at }) => at);
  assert.deepEqual(ends(COST.betweenWords), [6]);
  assert.deepEqual(ends(COST.anywhere), [6, 11, 15]);
});

test("a tall script gets taller lines", () => {
  assert.equal(measured("abc").leading, 1.18);
  assert.ok(measure("ကြိုဆို", { ...FONT, heightOf: () => 1.6 }).leading > 1.6);
});
