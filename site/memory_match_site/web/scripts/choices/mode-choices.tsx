// The choices that go with a way to play. More than one feature shows each.

import type { GentleCards, Level, Pause } from "../generated/protocol.ts";
import { pageData } from "../platform/page-data.ts";
import { Options } from "../ui/components/field.tsx";
import { decimal, say } from "../ui/messages.ts";
import { levelTitle } from "./modes.ts";

type Props<Value> = { value: Value | undefined; onChoose: (value: Value) => void };

const PAUSES: Pause[] = ["short", "normal", "long", "tap"];

export function PauseOptions(props: Props<Pause>) {
  const options = PAUSES.map((value) => ({ value, text: say(`pause-${value}`) }));
  return <Options label={say("menu-pause")} options={options} {...props} />;
}

export function KindOptions(props: Props<"twins" | "words">) {
  const options: { value: "twins" | "words"; text: string }[] = [
    { value: "twins", text: say("new-game-twins") },
    { value: "words", text: say("new-game-words") },
  ];
  return <Options label={say("new-game-kind")} options={options} {...props} />;
}

export function GentleCardsOptions(props: Props<GentleCards>) {
  const options: { value: GentleCards; text: string }[] = [
    { value: "hidden", text: say("gentle-hidden") },
    { value: "peek", text: say("gentle-peek") },
    { value: "open", text: say("gentle-open") },
  ];
  return <Options label={say("gentle-cards")} options={options} {...props} />;
}

export function LevelOptions(props: Props<Level>) {
  const options = pageData.levels.map((value) => ({ value, text: levelTitle(value) }));
  return <Options label={say("new-game-level")} options={options} {...props} />;
}

export function TeamCountOptions(props: Props<number>) {
  const options = pageData.teamCounts.map((value) => ({ value, text: decimal(value, 0) }));
  return <Options label={say("new-game-how-many")} options={options} {...props} />;
}
