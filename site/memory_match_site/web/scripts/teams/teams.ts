// The numbers on the cards' backs.

import { onView } from "../engine/ask.ts";
import { byId, setAttributes } from "../ui/dom.ts";

export function setUpTeams() {
  const board = byId("board");
  onView(({ settings }) => setAttributes(board, { "data-numbered": settings.numbered }));
}
