// A browser makes no click for a touch that overlaps another, as the taps of two quick thumbs do.

import { clickFor } from "../ui/presses.ts";

const TAP = { milliseconds: 500, pixels: 12 };

const fingers: Map<number, { down: PointerEvent; card: Element | null }> = new Map();
let overlapping = false;

export function listenForThumbs() {
  addEventListener("pointerdown", onDown);
  addEventListener("pointerup", onUp);
  // A pinch cancels its fingers.
  addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
  // No browser may add a click of its own, or the menu that a two-finger tap can open.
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
