// The end of a try in a course site: its mark, and whether the course site has it.

import { PairList } from "../cards/pair-list.tsx";
import type { CourseResult, GameView, RoundView } from "../generated/protocol.ts";
import { type Action, Actions } from "../ui/components/actions.tsx";
import { say } from "../ui/messages.ts";
import { type Delivery, useDelivery } from "./delivery.ts";

type Props = {
  view: GameView | RoundView;
  result: CourseResult;
  tryAgain: () => unknown;
  others: Action[];
};

export function CourseEnding({ view, result, tryAgain, others }: Props) {
  const { score, mark, best, pass_mark, passed } = result;
  const delivery = useDelivery();
  const missed = (view.kind === "round" && view.ending?.again) || [];
  const grade = view.kind === "game" && view.ending?.review?.grade;
  const sentences = [
    grade && say("ending-found", { pairs: score.pairs, turns: score.turns + score.hints }),
    say("course-mark", { mark }),
    best > mark && say("course-best", { mark: best }),
    pass_mark && (passed ? say("course-passed") : say("course-not-passed", { mark: pass_mark })),
  ];
  const again: Action = {
    id: "course-try-again",
    icon: "again",
    label: say("course-try-again"),
    run: tryAgain,
  };
  return (
    <>
      <h2 id="ending-title" tabIndex={-1} aria-describedby="ending-sentence">
        {grade
          ? say(`grade-${grade}`)
          : say("course-known", { known: score.known, pairs: score.pairs })}
      </h2>
      <p id="ending-sentence">{sentences.filter(Boolean).join(" ")}</p>
      <p role="status">
        <span class={delivery === "stored" ? "mark good" : undefined}>{describe(delivery)}</span>
      </p>
      {missed.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <section class="round-pairs" tabIndex={0} aria-label={say("learn-again")}>
          <div data-pairs="again">
            <h3>{say("learn-again")}</h3>
            <PairList pairs={missed} small />
          </div>
        </section>
      )}
      <Actions actions={[again, ...others]} othersShown={2} />
    </>
  );
}

function describe(delivery: Delivery) {
  return {
    unkept: say("course-not-kept"),
    sending: say("course-sending"),
    stored: say("course-sent"),
    failed: say("course-not-sent"),
  }[delivery];
}
