// Which back each card has, for a deck that gives each side its own.

/** Each card's side. It is empty if all have the same back. */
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
