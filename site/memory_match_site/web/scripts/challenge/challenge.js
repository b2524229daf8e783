// A friend's score to beat, both games side by side, and the name on the player's own results.

import { hintsUsed } from "../cards/names.js";
import { ask, askLater, happened, onView, view } from "../engine/ask.js";
import { onDisk } from "../platform/offline.js";
import { closeDialog, openDialog } from "../ui/dialogs.js";
import { find, html } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { comparisonTable, verdict } from "./comparison.js";

/** @import { ChallengeView } from "../engine/protocol.js" */

/** Stands for the name in a message, so that the name itself can be set apart from the sentence. */
const NAME = "{}";
const line = find("#challenge-line");
const slot = find("#ending-challenge");
const field = find("#player-name", HTMLInputElement);
const signButton = find("#open-sign");

export function setUpChallenge() {
  onView((_view, outcomes) => {
    if (!happened(outcomes, "opened", "ended")) return;
    slot.hidden = true;
    signButton.hidden = true;
    // The line takes room, so it comes before the board is next drawn. An ending can wait.
    if (happened(outcomes, "opened")) queueMicrotask(paintChallenge);
    else setTimeout(paintChallenge);
  });
  signButton.addEventListener("click", () => {
    openDialog("sign");
    field.focus();
  });
  // Not a form, which a sandboxed frame may not submit.
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    closeDialog("sign");
  });
  find("#sign-done").addEventListener("click", () => closeDialog("sign"));
  find("#sign").addEventListener("close", async () => {
    showName((await askLater("set_player_name", { name: field.value }))?.answer);
  });
}

async function paintChallenge() {
  const challenge = ask("challenge")?.answer;
  line.hidden = !challenge;
  line.replaceChildren(...(challenge ? scoreToBeat(challenge) : []));
  const comparison = challenge?.comparison;
  const signable = Boolean(view.result && view.mode.hints && view.link_travels && !onDisk);
  slot.replaceChildren(
    ...(comparison ? [verdict(comparison), comparisonTable(comparison, challenge.by)] : []),
  );
  slot.hidden = !comparison;
  if (signable) showName((await askLater("player_name"))?.answer);
  signButton.hidden = !signable;
}

/** @param {ChallengeView} challenge */
function scoreToBeat({ by, score, hints }) {
  const sentence = by
    ? say("challenge-to-beat-named", { name: NAME, turns: score })
    : say("challenge-to-beat", { turns: score });
  return withName(hints ? `${sentence} · ${hintsUsed(hints)}` : sentence, by);
}

/** @param {string} [name] */
function showName(name = "") {
  field.value = name;
  const label = name ? say("challenge-signed", { name: NAME }) : say("challenge-sign");
  signButton.replaceChildren(...withName(label, name));
}

/**
 * @param {string} sentence
 * @param {string} name
 */
function withName(sentence, name) {
  return sentence
    .split(NAME)
    .flatMap((words, index) => [
      ...(index ? [html("bdi", {}, name)] : []),
      html("span", {}, words),
    ]);
}
