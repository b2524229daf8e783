import assert from "node:assert/strict";
import { test } from "node:test";
import { afterTap, joined } from "../../site/memory_match_site/web/scripts/editor/list/list.ts";

const afterTaps = (...columns: string[]) => columns.reduce(afterTap, []);

test("columns are chosen in the order that they are tapped", () => {
  assert.deepEqual(afterTaps("3"), ["3"]);
  assert.deepEqual(afterTaps("3", "1"), ["3", "1"]);
});

test("a second tap lets a column go, so two more taps swap the cards", () => {
  assert.deepEqual(afterTaps("3", "3"), []);
  assert.deepEqual(afterTaps("3", "1", "1"), ["3"]);
  assert.deepEqual(afterTaps("3", "1", "3", "3"), ["1", "3"]);
});

test("a third column takes the place of the second", () => {
  assert.deepEqual(afterTaps("3", "1", "2"), ["3", "2"]);
});

test("more rows start on a line of their own, with no blank line above", () => {
  assert.equal(joined("", "cat,gato"), "cat,gato");
  assert.equal(joined("dog,perro", "cat,gato"), "dog,perro\ncat,gato");
  assert.equal(joined("dog,perro\n\n", "cat,gato"), "dog,perro\ncat,gato");
});
