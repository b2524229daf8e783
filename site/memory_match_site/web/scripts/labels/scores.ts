// How a score is written.

import type { ScoreView } from "../generated/protocol.ts";
import { dotted, say } from "../ui/messages.ts";

const MAX_STARS = 3;

/** A check's "17 of 20", or a memory game's stars and turns. */
export function scoreText(score: ScoreView) {
  return score.check ? knownText(score) : `${starsText(score.stars)} ${turnsText(score)}`;
}

/** The same in words alone, for a screen reader. */
export function spokenScore(score: ScoreView) {
  if (score.check) return knownText(score);
  return dotted([say("ending-stars", { count: score.stars }), turnsText(score)]);
}

export function starsText(stars: number) {
  return "★".repeat(stars).padEnd(MAX_STARS, "☆");
}

/** Hints are named if there were any, since they make a game much easier. */
export function turnsText({ turns, hints }: ScoreView) {
  return dotted([
    say("common-turns", { count: turns }),
    hints > 0 && say("common-hints", { count: hints }),
  ]);
}

function knownText({ known, pairs }: ScoreView) {
  return say("homework-known", { known, pairs });
}
