import assert from "node:assert/strict";
import { test } from "node:test";
import { toWav } from "../../site/memory_match_site/web/scripts/media/wav.ts";

test("the header describes 16-bit mono PCM at the given rate", () => {
  const file = Buffer.from(toWav(new Float32Array(3), 16_000));
  // Python's wave module writes these bytes for the same three samples.
  const header =
    "524946462a00000057415645666d74201000000001000100803e0000007d0000020010006461746106000000";
  assert.equal(file.toString("hex"), `${header}000000000000`);
});

test("samples are scaled and rounded, and loud ones clip instead of wrapping round", () => {
  const file = Buffer.from(toWav(Float32Array.of(0, 0.25, -0.25, 1, -1, 1.5, -9), 8000));
  const levels = Array.from({ length: 7 }, (_, index) => file.readInt16LE(44 + 2 * index));
  assert.deepEqual(levels, [0, 8192, -8192, 32767, -32767, 32767, -32767]);
});
