import assert from "node:assert/strict";
import { test } from "node:test";
import {
  FRAMES_TO_FORGET,
  watchSightings,
} from "../../site/memory_match_site/web/scripts/class-book/sightings.ts";

function taken(frames: (string | undefined)[]) {
  return frames.filter(watchSightings());
}

test("a code that stays in view is taken once, even if frames miss it or show another", () => {
  const frames = Array(FRAMES_TO_FORGET).fill(["a", undefined, "b", "a"]).flat();
  assert.deepEqual(taken(frames), ["a", "b"]);
});

test("a code that was put away is taken again", () => {
  assert.deepEqual(taken(["a", ...Array(FRAMES_TO_FORGET).fill(undefined), "a"]), ["a", "a"]);
});
