// A friend's score to beat, and both games side by side.

import { happened, onView, view } from "../engine/ask.ts";
import { askAboutGame, onGameOpened } from "../engine/current.ts";
import type { ChallengeView } from "../generated/protocol.ts";
import { hintsUsed } from "../labels/names.ts";
import { byId } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { comparisonTable, verdict } from "./comparison.ts";
import { NAME, withName } from "./name.ts";
import { setUpSigning } from "./sign.ts";

const line = byId("challenge-line");
const slot = byId("ending-challenge");

export function setUpChallenge() {
  onView((_view, outcomes) => {
    if (happened(outcomes, "opened", "ended")) slot.hidden = true;
    if (happened(outcomes, "ended")) setTimeout(paintChallenge);
  });
  // The line takes up space, so it is painted before the board is next drawn. The comparison at a
  // game's end can wait for a timer.
  onGameOpened(() => {
    line.hidden = true;
    return paintChallenge();
  });
  setUpSigning();
}

async function paintChallenge() {
  const challenge = view.challenged ? await askAboutGame("challenge") : null;
  line.hidden = !challenge;
  line.replaceChildren(...(challenge ? scoreToBeat(challenge) : []));
  const comparison = challenge?.comparison;
  slot.replaceChildren(
    ...(comparison ? [verdict(comparison), comparisonTable(comparison, challenge.by)] : []),
  );
  slot.hidden = !comparison;
}

function scoreToBeat({ by, score, hints, replay }: ChallengeView) {
  const sentence = by
    ? say("challenge-to-beat-named", { name: NAME, turns: score })
    : say("challenge-to-beat", { turns: score });
  const marks = [hints && hintsUsed(hints), replay && say("deal-replay-mark")];
  return withName([sentence, ...marks].filter(Boolean).join(" · "), by);
}
