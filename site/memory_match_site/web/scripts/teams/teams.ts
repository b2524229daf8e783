// The numbers on the cards' backs.

import { ask, onView } from "../engine/ask.ts";
import { byId, setAttributes } from "../ui/dom.ts";

export function setUpTeams() {
  const board = byId("board");
  const numbers = byId("numbered");
  const rename = byId("open-team-names");

  onView(({ mode, settings: { numbered } }) => {
    setAttributes(board, { "data-numbered": numbered });
    setAttributes(rename, { hidden: !mode.teams });
    numbers.checked = numbered;
  });
  numbers.addEventListener("change", () =>
    ask("change_settings", { changes: { numbered: numbers.checked } }),
  );
}
