// The choices that go with a way to play. More than one feature shows each.

import type { GentleCards, Pause } from "../generated/protocol.ts";
import { Options } from "../ui/components/field.tsx";
import { say } from "../ui/messages.ts";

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
