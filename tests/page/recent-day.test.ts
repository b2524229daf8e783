import assert from "node:assert/strict";
import { test } from "node:test";
import { recentDay } from "../../site/memory_match_site/web/scripts/menu/recent-day.ts";

const NOW = new Date(2027, 0, 3, 0, 10);

test("a day is named by the calendar, not by the hours that have passed", () => {
  const times = [
    new Date(2027, 0, 3, 0, 1),
    new Date(2027, 0, 2, 23, 55),
    new Date(2027, 0, 1, 23, 55),
    new Date(2026, 11, 31),
    new Date(2027, 0, 4),
  ];
  assert.deepEqual(
    times.map((time) => recentDay(time, NOW, "en")),
    ["Today", "Yesterday", "Jan 1", "Dec 31, 2026", "Jan 4"],
  );
});

test("a day is named in the player's language", () => {
  assert.equal(recentDay(new Date(2027, 0, 2), NOW, "de"), "Gestern");
});
