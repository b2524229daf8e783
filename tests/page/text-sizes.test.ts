import assert from "node:assert/strict";
import { test } from "node:test";
import { bestLines } from "../../site/memory_match_site/web/scripts/text/lines.ts";
import {
  type Area,
  inTwoGroups,
  linesThatFit,
  SMALLEST,
  sizeAlone,
  sizesTogether,
} from "../../site/memory_match_site/web/scripts/text/text-sizes.ts";
import { measured } from "./font.ts";

const LAPTOP = { width: 180, height: 150 };
const LONG = ["Geschwindigkeitsbegrenzung", "Donaudampfschifffahrtsgesellschaft"];
const BOARDS = [
  [...LONG, "Streichholzschachtel", "Schmetterling", "Haus", "Ei", "1", "2"],
  ["many small words that make up a sentence", "記憶力ゲーム", "sing\nsang\nsung", "a"],
].map((texts) => texts.map(measured));

function sizes(texts: string[], area: Area) {
  const all = texts.map(measured);
  const found = sizesTogether(inTwoGroups(all), area);
  return all.map((text) => found.get(text) ?? 0);
}

function* areas() {
  for (let width = 40; width <= 400; width += 9) {
    for (let height = 40; height <= 400; height += 23) yield { width, height };
  }
}

test("a short text is as large as the card's shape allows", () => {
  assert.equal(sizeAlone(measured("7"), LAPTOP), 64);
  assert.equal(sizeAlone(measured("7"), { width: 400, height: 100 }), 62);
});

test("a word is broken to make it easy to read, but not to make it large", () => {
  assert.equal(sizeAlone(measured("butterfly"), LAPTOP), 40);
  assert.equal(sizeAlone(measured(LONG[0]), LAPTOP), 25);
});

test("a text that cannot fit takes the smallest size", () => {
  assert.equal(sizeAlone(measured("word ".repeat(40)), { width: 40, height: 40 }), SMALLEST);
});

test("texts of about one length share a size", () => {
  assert.deepEqual(sizes(["butterfly", "elephant", "crocodile"], LAPTOP), [40, 40, 40]);
});

test("long texts do not shrink short ones, and the two sizes stay in proportion", () => {
  assert.deepEqual(sizes([...LONG, "Haus", "Ei", "1"], LAPTOP), [25, 25, 44, 44, 44]);
});

test("a board has two sizes at most, and each text fits at its size unless that is the smallest", () => {
  for (const groups of BOARDS.map(inTwoGroups)) {
    for (const area of areas()) {
      const found = sizesTogether(groups, area);
      assert.ok(new Set(found.values()).size <= 2);
      for (const [text, size] of found) {
        const ends = bestLines(text.stops, area.width / size, linesThatFit(text, area, size));
        assert.ok(ends || size === SMALLEST, `${text.text} in ${JSON.stringify(area)}`);
      }
    }
  }
});

test("a larger card never makes any text smaller", () => {
  for (const groups of BOARDS.map(inTwoGroups)) {
    for (const { width, height } of areas()) {
      const before = sizesTogether(groups, { width, height });
      for (const larger of [
        { width: width + 9, height },
        { width, height: height + 23 },
      ]) {
        for (const [text, size] of sizesTogether(groups, larger)) {
          assert.ok(size >= Number(before.get(text)), `${text.text} in ${JSON.stringify(larger)}`);
        }
      }
    }
  }
});
