// The choices that go with a way to play. New game and Settings both show them.

import type { GentleCards, Pause } from "../generated/protocol.ts";
import { Options } from "../ui/components/field.tsx";
import { say } from "../ui/messages.ts";

type Props<Value> = { value: Value | undefined; onChoose: (value: Value) => void };

const PAUSES: Pause[] = ["short", "normal", "long", "tap"];

export function PauseOptions(props: Props<Pause>) {
  const options = PAUSES.map((value) => ({ value, text: say(`pause-${value}`) }));
  return <Options label={say("menu-pause")} options={options} {...props} />;
}

export function GentleCardsOptions(props: Props<GentleCards>) {
  const options: { value: GentleCards; text: string }[] = [
    { value: "hidden", text: say("gentle-hidden") },
    { value: "peek", text: say("gentle-peek") },
    { value: "open", text: say("gentle-open") },
  ];
  return <Options label={say("gentle-cards")} options={options} {...props} />;
}
