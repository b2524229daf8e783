import assert from "node:assert/strict";
import { test } from "node:test";
import { closestLanguage } from "../../site/memory_match_site/web/scripts/platform/language-tags.ts";
import cases from "../language_tags.json" with { type: "json" };

// The generator is tested on the same cases: a wish, the site's languages, and the one chosen.
for (const [wish, tags, expected] of cases as [string, string, string | null][]) {
  test(`“${wish}” among ${tags} gives ${expected ?? "nothing"}`, () => {
    assert.equal(closestLanguage(wish, tags.split(" ")) ?? null, expected);
  });
}
