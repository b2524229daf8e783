// The top of a table, in which the player taps the columns that hold the cards.

import { say } from "../../ui/messages.ts";
import { withSumsIsolated } from "../../ui/sums.ts";
import type { ChoicesProps } from "./choices.tsx";
import { afterTap } from "./list.ts";

const STEPS = () => [say("list-tap-first"), say("list-tap-second"), say("list-tap-again")];

export function Columns({ preview, choices, onChoose }: ChoicesProps) {
  const tapped = choices.columns;
  const chosen = tapped.length ? tapped : preview.chosen.map(String);
  const sides = [say("board-first"), say("board-second")];
  return (
    <fieldset id="list-columns">
      <legend aria-live="polite">{STEPS()[tapped.length]}</legend>
      <div>
        {preview.columns.map(({ number, sample }) => {
          const side = sides[chosen.indexOf(String(number))];
          return (
            <button
              key={number}
              type="button"
              aria-pressed={Boolean(side)}
              onClick={() => onChoose({ columns: afterTap(tapped, String(number)) })}
            >
              <b>{side ?? say("list-column-number", { number })}</b>
              {[sample].map((cell) => (
                <span dir="auto">{withSumsIsolated(cell)}</span>
              ))}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
