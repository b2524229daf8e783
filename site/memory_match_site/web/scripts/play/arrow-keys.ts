// Moves focus over the board.

import { board, cardElements } from "./layout.ts";

/** What each arrow means on a board that gentle mode has turned a quarter clockwise. */
const TURNED = new Map([
  ["ArrowDown", "ArrowRight"],
  ["ArrowUp", "ArrowLeft"],
  ["ArrowLeft", "ArrowDown"],
  ["ArrowRight", "ArrowUp"],
]);

export function moveFocus(event: KeyboardEvent) {
  const cards = cardElements();
  const [columns, rows] = [board.children[0].children.length, board.children.length];
  const card = cards.findIndex((each) => each.parentElement?.contains(event.target as Node));
  const last = cards.length - 1;
  const row = Math.floor(card / columns);
  // A short last row is centred, so its cards sit this many columns along.
  const indent = Math.floor((columns * rows - cards.length) / 2);
  const lastRowStart = (rows - 1) * columns;
  const below = row === rows - 2 ? Math.max(card + columns - indent, lastRowStart) : card + columns;
  const moves: Record<string, number> = event.ctrlKey
    ? { Home: 0, End: last }
    : {
        ArrowLeft: Math.max(card - 1, 0),
        ArrowRight: card + 1,
        ArrowUp: row ? card - columns + (row === rows - 1 ? indent : 0) : card,
        ArrowDown: row === rows - 1 ? card : below,
        Home: row * columns,
        End: (row + 1) * columns - 1,
      };
  const turned = getComputedStyle(board).flexDirection === "row-reverse";
  const key = (turned && TURNED.get(event.key)) || event.key;
  if (!(key in moves)) return;
  event.preventDefault();
  cards[Math.min(moves[key], last)].focus();
}
