// The full choice of ways to play. The chosen mode's own choices unfold beside it.

import { Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  GentleCardsOptions,
  LevelOptions,
  PauseOptions,
  TeamCountOptions,
} from "../choices/mode-choices.tsx";
import { modeTitle } from "../choices/modes.ts";
import { TeamFields, useClash, withName } from "../choices/team-fields.tsx";
import type { ModeView } from "../generated/protocol.ts";
import { Button, Icon } from "../ui/components/button.tsx";
import { Dialog } from "../ui/components/dialog.tsx";
import { say } from "../ui/messages.ts";
import { playingNames, type Way } from "./way.ts";

type Props = { modes: ModeView[]; first: Way; onChange: (way: Way) => void };

export function Ways({ modes, first, onChange }: Props) {
  const [way, setWay] = useState(first);
  const [closed, setClosed] = useState(false);
  const clash = useClash(playingNames(way));

  // On a small phone, the choices of the last modes unfold below the edge.
  const unfolded = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (way !== first) unfolded.current?.scrollIntoView({ block: "nearest" });
  }, [way.mode]);

  // New game hears of each change at once, so no way of closing this dialog loses one.
  function change(changes: Partial<Way>) {
    setWay({ ...way, ...changes });
    onChange({ ...way, ...changes });
  }

  const finish = () => setClosed(!clash);
  const { settings } = way;
  const choices = (
    <div ref={unfolded} class="mode-choices">
      {way.mode.gentle && (
        <GentleCardsOptions
          value={settings.gentle_cards}
          onChoose={(gentle_cards) => change({ settings: { ...settings, gentle_cards } })}
        />
      )}
      {way.mode.has_computer && (
        <LevelOptions value={way.level} onChoose={(level) => change({ level })} />
      )}
      {way.mode.teams && (
        <>
          <TeamCountOptions value={way.teams} onChoose={(teams) => change({ teams })} />
          <TeamFields
            names={playingNames(way)}
            clash={clash}
            onType={(seat, name) => change({ names: withName(way.names, seat, name) })}
            onEnter={finish}
          />
        </>
      )}
      {way.mode.learn ? (
        <p>{say("words-about-learn")}</p>
      ) : (
        <PauseOptions
          value={settings.pause}
          onChoose={(pause) => change({ settings: { ...settings, pause } })}
        />
      )}
    </div>
  );
  const done = (
    <Button look="primary" unavailable={Boolean(clash)} onClick={finish}>
      {say("teams-done")}
    </Button>
  );
  return (
    <Dialog id="ways" title={say("new-game-mode")} closed={closed} footer={done}>
      <div class="modes" style={{ "--modes": modes.length }}>
        {modes.map((mode) => (
          <Fragment key={mode.name}>
            <label class="mode">
              <input
                type="radio"
                name="mode"
                value={mode.name}
                checked={mode === way.mode}
                onChange={() => change({ mode })}
              />
              <Icon name={`mode-${mode.name}`} />
              <span>
                <b>{modeTitle(mode)}</b> <small>{say(`new-game-about-${mode.name}`)}</small>
              </span>
            </label>
            {mode === way.mode && choices}
          </Fragment>
        ))}
      </div>
    </Dialog>
  );
}
