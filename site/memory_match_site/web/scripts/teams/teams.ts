// Renaming the teams in the middle of a game, and the numbers on the cards' backs.

import { ask, onView, view } from "../engine/ask.ts";
import { closeDialog, openDialog } from "../ui/dialogs.ts";
import { byId, find, setAttributes } from "../ui/dom.ts";
import { fillTeamFields, showTeamFields, typedTeamNames } from "../ui/team-fields.ts";

export function setUpTeams() {
  const board = byId("board");
  const numbers = byId("numbered");
  const rename = byId("open-team-names");
  const fields = find("#team-names .team-fields");

  onView(({ mode, settings: { numbered } }) => {
    setAttributes(board, { "data-numbered": numbered });
    setAttributes(rename, { hidden: !mode.teams });
    numbers.checked = numbered;
  });
  numbers.addEventListener("change", () =>
    ask("change_settings", { changes: { numbered: numbers.checked } }),
  );

  rename.addEventListener("click", () => {
    fillTeamFields(fields, view.team_names);
    showTeamFields(fields, view.teams);
    closeDialog("menu");
    openDialog("team-names");
  });
  // Names are kept as they are typed, so no way of closing the dialog loses one.
  fields.addEventListener("input", () => ask("name_teams", { names: typedTeamNames(fields) }));
  fields.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // Otherwise the same press would activate the button that gets the focus back.
    event.preventDefault();
    closeDialog("team-names");
  });
  byId("teams-done").addEventListener("click", () => closeDialog("team-names"));
}
