// How the ways to play are listed and named, wherever one is chosen.

import type { Level, ModeView } from "../generated/protocol.ts";
import { pageData } from "../platform/page-data.ts";
import { locale, say } from "../ui/messages.ts";

/** Two players and teams share one entry, which starts a team game if the site offers those. */
export function entryFor(mode: ModeView) {
  return (isAmongPeople(mode) && pageData.modes.find(({ teams }) => teams)) || mode;
}

export function isAmongPeople({ versus, has_computer }: ModeView) {
  return versus && !has_computer;
}

export function modeTitle(mode: ModeView) {
  if (mode.teams) return say("new-game-together");
  return mode.has_computer ? say("new-game-computer") : say(`mode-${mode.name}`, { level: "" });
}

/** The levels' messages are in lower case, since they usually stand within a sentence. */
export function levelTitle(level: Level) {
  return say(`level-${level}`).replace(/^./u, (first) => first.toLocaleUpperCase(locale));
}
