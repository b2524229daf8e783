import assert from "node:assert/strict";
import { test } from "node:test";
import { PressGuard } from "../../site/memory_match_site/web/scripts/ui/press-guard.ts";

const BOX = { left: 100, right: 200, top: 100, bottom: 140 };

/** Controls are named by strings. Each kind of press returns whether it counted. */
function newPage() {
  const hidden = new Set<string>();
  let time = 0;
  const guard = new PressGuard<string>({
    now: () => time,
    isHidden: (control) => hidden.has(control),
    isCell: (control) => control.startsWith("card"),
  });
  return {
    guard,
    hidden,
    tap(at: number, control: string, { x = 0, y = 0, pointerType = "touch", detail = 1 } = {}) {
      time = at;
      guard.pointer = { timeStamp: at, clientX: x, clientY: y, pointerType };
      return guard.click({ control, timeStamp: at, detail });
    },
    key(at: number, control: string, { code = "Space", repeat = false } = {}) {
      time = at;
      const isClickingKey = ["Space", "Enter"].includes(code);
      const isOnButton = control !== "field";
      return guard.keyDown({ control, timeStamp: at, code, repeat, isClickingKey, isOnButton });
    },
  };
}

test("a double tap counts twice on one control, unless the first tap changed what it does", () => {
  const { guard, tap } = newPage();
  assert.deepEqual([tap(0, "next"), tap(150, "next")], [true, true]);
  guard.countOnce();
  assert.deepEqual([tap(300, "next"), tap(549, "next"), tap(550, "next")], [false, false, true]);
});

for (const [pointerType, reach] of Object.entries({ touch: 24, mouse: 4 })) {
  test(`a second ${pointerType} press within ${reach} pixels misses what has come under it`, () => {
    const { tap } = newPage();
    tap(0, "menu", { pointerType });
    assert.equal(tap(100, "dialog", { pointerType, x: reach - 1 }), false);
    assert.equal(tap(200, "dialog", { pointerType, x: reach }), true);
  });
}

test("quick taps either side of the gap between two cards are two taps", () => {
  const { tap } = newPage();
  assert.deepEqual([tap(0, "card 1"), tap(50, "card 2", { x: 8 })], [true, true]);
});

test("a slow double click is a double if the system says so, but a slow double tap is not", () => {
  const { tap } = newPage();
  tap(0, "menu", { pointerType: "mouse" });
  assert.equal(tap(900, "dialog", { pointerType: "mouse", detail: 2 }), false);
  assert.equal(tap(900, "dialog", { detail: 2 }), true);
});

test("a click that no pointer began always counts", () => {
  const { guard, tap } = newPage();
  tap(0, "hint");
  guard.countOnce();
  assert.equal(guard.click({ control: "hint", timeStamp: 10, detail: 0 }), true);
});

for (const press of ["tap", "key"] as const) {
  test(`a steady run of ${press}s is ignored for one second at most`, () => {
    const page = newPage();
    page[press](0, "card 1");
    page.guard.ignoreRestOfRun();
    const counted = [450, 900, 999, 1000].map((at) => page[press](at, "card 1"));
    assert.deepEqual(counted, [false, false, false, true]);
  });

  test(`a break of half a second ends a run of ${press}s`, () => {
    const page = newPage();
    page[press](0, "card 1");
    page.guard.ignoreRestOfRun();
    assert.deepEqual([page[press](100, "card 1"), page[press](600, "card 1")], [false, true]);
  });
}

test("a run of keys follows focus off a control that hides, but not to one that was chosen", () => {
  const { guard, hidden, key } = newPage();
  key(0, "continue");
  guard.ignoreRestOfRun();
  hidden.add("continue");
  assert.equal(key(100, "card 1"), false);
  hidden.clear();
  assert.equal(key(200, "card 1"), true);
});

test("another key ends a run, and outside a run two presses of a key are two", () => {
  const { guard, key } = newPage();
  key(0, "card 1");
  guard.ignoreRestOfRun();
  assert.equal(key(50, "card 1", { code: "Enter" }), true);
  guard.countOnce();
  assert.equal(key(100, "card 1", { code: "Enter" }), true);
});

test("a held key presses a button once, but repeats in a field and over the board", () => {
  const { key } = newPage();
  assert.equal(key(0, "card 1", { repeat: true }), false);
  assert.equal(key(0, "field", { repeat: true }), true);
  assert.equal(key(0, "card 1", { code: "ArrowRight", repeat: true }), true);
});

test("a spent key does nothing until it has been let go", () => {
  const { guard, key } = newPage();
  const held = { code: "KeyH", repeat: true };
  guard.spentKey = "KeyH";
  assert.equal(key(0, "card 1", held), false);
  assert.deepEqual([guard.keyUp("KeyJ"), guard.keyUp("KeyH")], [true, false]);
  assert.deepEqual([key(50, "card 1", held), guard.keyUp("KeyH")], [true, true]);
});

for (const [name, at, control, y, counts] of [
  ["where it was", 599, "card 1", 120, false],
  ["on a button just below", 200, "hint", 163, false],
  ["on a button out of reach", 200, "hint", 164, true],
  ["on a card just above", 200, "card 1", 99, true],
  ["after time to react", 600, "hint", 120, true],
] as const) {
  test(`once a timer hides a control, a tap ${name} ${counts ? "counts" : "is dropped"}`, () => {
    const { guard, hidden, tap } = newPage();
    guard.expectLatePress("continue", BOX);
    hidden.add("continue");
    assert.equal(tap(at, control, { x: 150, y }), counts);
  });
}

test("a control that the timer did not hide after all can still be tapped", () => {
  const { guard, tap } = newPage();
  guard.expectLatePress("continue", BOX);
  assert.equal(tap(100, "continue", { x: 150, y: 120 }), true);
});

test("a late press on the card that was answered is dropped, and another card counts at once", () => {
  const { guard, tap, key } = newPage();
  tap(0, "card 1");
  guard.ignoreEarlyPresses((control) => ({ "card 2": 500, "card 3": 0 })[control]);
  assert.equal(tap(100, "menu", { x: 300 }), true);
  assert.equal(key(150, "card 3"), true);
  assert.equal(key(200, "card 2", { code: "ArrowLeft" }), true);
  assert.deepEqual([key(300, "card 2"), tap(499, "card 2")], [false, false]);
  assert.deepEqual([tap(500, "card 2"), key(501, "card 2")], [true, true]);
});
