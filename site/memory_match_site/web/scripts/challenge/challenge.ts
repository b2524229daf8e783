// A friend's score to beat.

import { game } from "../engine/ask.ts";
import { askAboutGame, onGameOpened } from "../engine/current.ts";
import type { ChallengeView } from "../generated/protocol.ts";
import { hintsUsed } from "../labels/names.ts";
import { byId } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { NAME, withName } from "./name.ts";
import { setUpSigning } from "./sign.tsx";

const line = byId("challenge-line");

export function setUpChallenge() {
  // The line takes up space, so it is painted before the board is next drawn.
  onGameOpened(paintChallenge);
  setUpSigning();
}

async function paintChallenge() {
  line.hidden = true;
  const challenge = game?.challenged ? await askAboutGame("challenge") : null;
  line.hidden = !challenge;
  line.replaceChildren(...(challenge ? scoreToBeat(challenge) : []));
}

function scoreToBeat({ by, score, hints, replay }: ChallengeView) {
  const sentence = by
    ? say("challenge-to-beat-named", { name: NAME, turns: score })
    : say("challenge-to-beat", { turns: score });
  const marks = [hints && hintsUsed(hints), replay && say("deal-replay-mark")];
  return withName([sentence, ...marks].filter(Boolean).join(" · "), by);
}
