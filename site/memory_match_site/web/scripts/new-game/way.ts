// A way to play: a mode together with its own choices, and what to call them.

import { entryFor, isAmongPeople, levelTitle } from "../choices/modes.ts";
import { unnamedSeat } from "../choices/team-fields.tsx";
import { game, view } from "../engine/ask.ts";
import type { GentleCards, Level, ModeName, ModeView, Pause } from "../generated/protocol.ts";
import { pageData } from "../platform/page-data.ts";
import { dotted, listed, say } from "../ui/messages.ts";

export type Way = {
  mode: ModeView;
  level: Level;
  teams: number;
  /** There is a name for every possible seat, so choosing fewer teams forgets none. */
  names: string[];
  settings: { pause: Pause; gentle_cards: GentleCards };
};

/** The way that the game on screen is played, in another mode if one is given. */
export function currentWay(name: ModeName = view.mode.name): Way {
  const mode = pageData.modes.find((each) => each.name === name) ?? pageData.modes[0];
  const { pause, gentle_cards } = view.settings;
  return {
    mode: entryFor(mode),
    level: game?.level || pageData.defaultLevel,
    teams: isAmongPeople(view.mode) ? view.mode.seats.length : view.teams,
    names: Array.from(
      { length: Math.max(...pageData.teamCounts) },
      (_, seat) => view.team_names[seat] ?? "",
    ),
    settings: { pause, gentle_cards },
  };
}

/** The menu offers See-through, so it is listed here only if it is the mode already chosen. */
export function listedModes(chosen: ModeView) {
  const isListed = (mode: ModeView) => !mode.shows_seen || mode === chosen;
  return pageData.modes.filter((mode) => entryFor(mode) === mode && isListed(mode));
}

export function playingNames({ mode, names, teams }: Way) {
  return mode.teams ? names.slice(0, teams) : [];
}

/** One line with the mode's own choices, or about the mode if it has none. */
export function describeWay(way: Way) {
  const { mode, level, settings } = way;
  const { pause, gentle_cards } = settings;
  const names = playingNames(way).map((name, seat) => name.trim() || unnamedSeat(seat));
  const choices = dotted([
    mode.teams && listed(names),
    mode.has_computer && levelTitle(level),
    mode.gentle && gentle_cards === "peek" && say("gentle-peek"),
    mode.gentle && gentle_cards === "open" && say("gentle-open"),
    !mode.learn && pause !== "normal" && say("new-game-pause", { pause: say(`pause-${pause}`) }),
  ]);
  return choices || say(`new-game-about-${mode.name}`);
}
