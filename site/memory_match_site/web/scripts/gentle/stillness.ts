// A small child often taps on after the last pair, and would press whatever appears.

import { useLayoutEffect, useState } from "preact/hooks";

const STILL_MILLISECONDS = 1200;

/** If `wanted` at first, this is true until nothing on the page has been pressed for a moment. */
export function useHeldUntilStill(wanted: boolean) {
  const [held, setHeld] = useState(wanted);
  useLayoutEffect(() => {
    if (!held) return;
    const listening = new AbortController();
    let timer = 0;
    const wait = () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => setHeld(false), STILL_MILLISECONDS);
    };
    for (const type of ["pointerdown", "pointerup"]) {
      addEventListener(type, wait, { capture: true, signal: listening.signal });
    }
    wait();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [held]);
  return held;
}
