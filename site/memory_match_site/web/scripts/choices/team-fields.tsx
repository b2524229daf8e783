// The fields for the teams' names. New game and Team names both show them.

import { useEffect, useRef, useState } from "preact/hooks";
import { askLater } from "../engine/ask.ts";
import { pageData } from "../platform/page-data.ts";
import { say } from "../ui/messages.ts";

type Clash = { message: string; seats: number[] };

export function unnamedSeat(seat: number) {
  return say("seat-team", { number: seat + 1 });
}

/** The names as the engine takes them, along with what each seat is called if it has none. */
export function namesToSend(names: string[]) {
  return { names, unnamed: names.map((_, seat) => unnamedSeat(seat)) };
}

export function withName(names: string[], seat: number, name: string) {
  return names.map((each, index) => (index === seat ? name : each));
}

/** The engine's objection to these names, if it has one. */
export function useClash(names: string[]) {
  const [clash, setClash] = useState<Clash>();
  useEffect(() => {
    askLater("check_team_names", namesToSend(names), (message, { first, second }) =>
      setClash({ message, seats: [Number(first) - 1, Number(second) - 1] }),
    ).then((accepted) => accepted && setClash(undefined));
  }, [JSON.stringify(names)]);
  return clash;
}

type Props = {
  names: string[];
  clash: Clash | undefined;
  onType: (seat: number, name: string) => void;
  onEnter: () => void;
};

export function TeamFields({ names, clash, onType, onEnter }: Props) {
  const line = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (clash) line.current?.scrollIntoView({ block: "nearest" });
  }, [Boolean(clash)]);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // Otherwise the same press would activate the button that gets the focus back.
    event.preventDefault();
    if (!event.repeat) onEnter();
  };
  return (
    <fieldset class="team-fields" aria-label={say("teams-names")}>
      {names.map((name, seat) => (
        <label data-team={seat}>
          <input
            type="text"
            dir="auto"
            value={name}
            maxLength={pageData.maxName}
            autocomplete="off"
            autocapitalize="words"
            spellcheck={false}
            placeholder={unnamedSeat(seat)}
            aria-label={say("teams-name-field", { team: unnamedSeat(seat) })}
            aria-invalid={clash?.seats.includes(seat)}
            onInput={({ currentTarget }) => onType(seat, currentTarget.value)}
            onKeyDown={onKeyDown}
          />
        </label>
      ))}
      <p ref={line} aria-live="polite">
        {clash?.message}
      </p>
    </fieldset>
  );
}
