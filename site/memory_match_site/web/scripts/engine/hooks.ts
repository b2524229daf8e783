// The engine's facts, for components.

import { useLayoutEffect, useState } from "preact/hooks";
import type { GameView } from "../generated/protocol.ts";
import { onGame, onView, view } from "./ask.ts";

/** The game or round on screen. The component is drawn again whenever that changes. */
export function useView() {
  const [current, setCurrent] = useState(view);
  useLayoutEffect(() => onView(setCurrent), []);
  return current;
}

/** The latest game on screen, for a component that is only about games and was given this one. */
export function useGame(first: GameView) {
  const [current, setCurrent] = useState(first);
  useLayoutEffect(() => onGame(setCurrent), []);
  return current;
}

/** Whether the engine has started, and has put a game on screen. */
export function useReady() {
  return Boolean(useView());
}
