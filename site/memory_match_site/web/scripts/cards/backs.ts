// Which back each card has, for a deck that gives each side its own.

/** The side that each card belongs to. The list is empty if all cards have the same back. */
export let backs: number[] = [];
const listeners: (() => void)[] = [];

export function onBacksChange(listener: () => void) {
  listeners.push(listener);
}

export function setBacks(sides: number[]) {
  if (String(sides) === String(backs)) return;
  backs = sides;
  for (const listener of listeners) listener();
}
