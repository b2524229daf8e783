import assert from "node:assert/strict";
import { test } from "node:test";
import {
  ISOLATE,
  POP,
  withSumsIsolated,
} from "../../site/memory_match_site/web/scripts/ui/sums.ts";

/** Each part between « and » must be held left to right. */
const TEXTS = [
  "פתור «2(x + 3) = 10»",
  "פתור «f(x) = 2x + 1»",
  "ערך «|x| - 3 = 5»",
  "حل «3(a - 1)(a + 1) = 0»",
  "חשב «2 sin(30°) + 1»",
  "احسب «2^(n+1) - 10⁻³»",
  "תחום «-3 < x ≤ 5».",
  "السرعة «5 m/s + 2 km/h»",
  "נקודה «(1, -2)» בקטע «[0, 1)»",
  "חשב «2πr ± √(9 + 7)»",
  "כמה זה «5! : 3 = ?»",
  "כמה זה «2 1/2 + 1»?",
  "טמפרטורה «−5 °C»",
  "שטח = «2[3 + 4]»",
  "«2(x + 3)» היא מכפלה",
  "«4 - 2» = ב",
  "ב-«3 + 4» (ראה «9 - 1»)",
  "סדרה 1, 2, 3",
  "תרגיל 1: «8 - 2»",
  "احسب ٩ - ٤",
  "2س + 3 = 7",
  "Say «9 - 4 in» עברית",
  "פתור «4(y +\n1) = 12»",
];

for (const marked of TEXTS) {
  test(`the sums of ${JSON.stringify(marked)}`, () => {
    const isolated = withSumsIsolated(marked.replace(/[«»]/g, ""));
    assert.equal(isolated.replaceAll(ISOLATE, "«").replaceAll(POP, "»"), marked);
  });
}

test("a sum with no right-to-left words is isolated only on a right-to-left page", () => {
  assert.equal(withSumsIsolated("9 - 4"), "9 - 4");
  assert.equal(withSumsIsolated("9 - 4", true), `${ISOLATE}9 - 4${POP}`);
});
