// A friend's score to beat, and both games side by side.

import { hintsUsed } from "../cards/names.js";
import { happened, onView, view } from "../engine/ask.js";
import { askAboutGame, onGameOpened } from "../engine/current.js";
import { find } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { comparisonTable, verdict } from "./comparison.js";
import { NAME, withName } from "./name.js";
import { setUpSigning } from "./sign.js";

/** @import { ChallengeView } from "../engine/protocol.js" */

const line = find("#challenge-line");
const slot = find("#ending-challenge");

export function setUpChallenge() {
  onView((_view, outcomes) => {
    if (happened(outcomes, "opened", "ended")) slot.hidden = true;
    if (happened(outcomes, "ended")) setTimeout(paintChallenge);
  });
  // The line takes room, so it comes before the board is next drawn. An ending can wait.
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

/** @param {ChallengeView} challenge */
function scoreToBeat({ by, score, hints, replay }) {
  const sentence = by
    ? say("challenge-to-beat-named", { name: NAME, turns: score })
    : say("challenge-to-beat", { turns: score });
  const marks = [hints && hintsUsed(hints), replay && say("deal-replay-mark")];
  return withName([sentence, ...marks].filter(Boolean).join(" · "), by);
}
