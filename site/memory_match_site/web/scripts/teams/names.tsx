// Renaming the teams in the middle of a game.

import { useState } from "preact/hooks";
import { namesToSend, TeamFields, useClash, withName } from "../choices/team-fields.tsx";
import { ask, view } from "../engine/ask.ts";
import { Button } from "../ui/components/button.tsx";
import { Dialog, showDialog } from "../ui/components/dialog.tsx";
import { say } from "../ui/messages.ts";

export function openTeamNames() {
  return showDialog(<TeamNames before={namesInGame()} />);
}

function namesInGame() {
  return view.mode.seats.map((_, seat) => view.team_names[seat] ?? "");
}

function TeamNames({ before }: { before: string[] }) {
  const [typed, setTyped] = useState(before);
  const [closed, setClosed] = useState(false);
  const clash = useClash(typed);

  // Names are kept as they are typed, so no way of closing the dialog loses one. While two fields
  // clash, the others are still kept, and the one that made the clash has its earlier name.
  function rename(seat: number, name: string) {
    const [all, kept] = [withName(typed, seat, name), namesInGame()];
    setTyped(all);
    for (const names of [all, withName(kept, seat, name), withName(kept, seat, before[seat])]) {
      if (ask("name_teams", namesToSend(names), () => {}).status !== "refused") return;
    }
  }

  const finish = () => setClosed(!clash);
  const done = (
    <Button look="primary" unavailable={Boolean(clash)} onClick={finish}>
      {say("teams-done")}
    </Button>
  );
  return (
    <Dialog id="team-names" title={say("teams-names")} closed={closed} footer={done}>
      <TeamFields names={typed} clash={clash} onType={rename} onEnter={finish} />
    </Dialog>
  );
}
