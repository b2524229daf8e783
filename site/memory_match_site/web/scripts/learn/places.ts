// Where a round's cards are in the page.

import { byId, find } from "../ui/dom.ts";

const board = byId("board");

export const prompt = find("#asked .card");
export const answers = board.getElementsByClassName("card") as HTMLCollectionOf<HTMLElement>;

export function placeOf(card: number) {
  const columns = board.children[0].children.length;
  return { row: Math.floor(card / columns) + 1, column: (card % columns) + 1 };
}
