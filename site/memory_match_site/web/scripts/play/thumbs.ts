// Clicks cards for touches that overlap, as two quick thumbs do. A browser makes no click for
// those.

import { clickFor } from "../ui/presses.ts";

const TAP = { milliseconds: 500, pixels: 12 };

const fingers = new Map<number, { down: PointerEvent; card: Element | null }>();
let overlapping = false;

export function listenForThumbs() {
  addEventListener("pointerdown", onDown);
  addEventListener("pointerup", onUp);
  // The browser cancels both pointers when a pinch begins.
  addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
  // Stop the browser from adding its own click, or opening the menu for a two-finger tap.
  addEventListener(
    "touchend",
    (event) => overlapping && event.cancelable && event.preventDefault(),
  );
}

function onDown(down: PointerEvent) {
  if (down.pointerType !== "touch" || !(down.target instanceof Element)) return;
  if (down.isPrimary) fingers.clear();
  fingers.set(down.pointerId, { down, card: down.target.closest("[data-card]") });
  overlapping = !down.isPrimary && [...fingers.values()].some(({ card }) => card);
}

function onUp(up: PointerEvent) {
  const { down, card } = fingers.get(up.pointerId) ?? {};
  fingers.delete(up.pointerId);
  if (!overlapping || !down || !(card instanceof HTMLElement)) return;
  const moved = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY);
  if (moved < TAP.pixels && up.timeStamp - down.timeStamp < TAP.milliseconds) clickFor(card, down);
}
