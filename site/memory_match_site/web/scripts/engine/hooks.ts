// The engine's facts, for components.

import { useLayoutEffect, useState } from "preact/hooks";
import { onView, view } from "./ask.ts";

/** The game on screen. The component is drawn again whenever that changes. */
export function useView() {
  const [current, setCurrent] = useState(view);
  useLayoutEffect(() => onView(setCurrent), []);
  return current;
}

/** Whether the engine has started, and has put a game on screen. */
export function useReady() {
  return Boolean(useView());
}
