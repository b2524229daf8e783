// Where each card lies on a board.

import { pageData } from "../platform/page-data.js";

/**
 * @param {number} pairs
 * @returns {[columns: number, rows: number]}
 */
export function gridOf(pairs) {
  return pageData.grids[pairs];
}

/**
 * @param {number} card
 * @param {number} pairs
 */
export function placeOf(card, pairs) {
  const [columns] = gridOf(pairs);
  return { row: Math.floor(card / columns) + 1, column: (card % columns) + 1 };
}

/**
 * @template T
 * @param {T[]} cards
 */
export function inRows(cards) {
  const [columns, rows] = gridOf(cards.length / 2);
  return Array.from({ length: rows }, (_, row) => cards.slice(row * columns, (row + 1) * columns));
}

/**
 * @param {HTMLElement} element
 * @param {number} pairs
 */
export function setGrid(element, pairs) {
  const [columns, rows] = gridOf(pairs);
  element.style.setProperty("--columns", String(columns));
  element.style.setProperty("--rows", String(rows));
}
