// Where each card lies on a board.

import { pageData } from "../platform/page-data.ts";

export function gridOf(pairs: number): [columns: number, rows: number] {
  return pageData.grids[pairs];
}

export function placeOf(card: number, pairs: number) {
  const [columns] = gridOf(pairs);
  return { row: Math.floor(card / columns) + 1, column: (card % columns) + 1 };
}

export function inRows<T>(cards: T[]) {
  const [columns, rows] = gridOf(cards.length / 2);
  return Array.from({ length: rows }, (_, row) => cards.slice(row * columns, (row + 1) * columns));
}

export function setGrid(element: HTMLElement, pairs: number) {
  const [columns, rows] = gridOf(pairs);
  element.style.setProperty("--columns", String(columns));
  element.style.setProperty("--rows", String(rows));
}
