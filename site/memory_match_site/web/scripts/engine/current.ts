// A request may have to wait while the player carries on. These keep a late answer in its place.

import type { Actions } from "../generated/protocol.ts";
import { showProblem } from "../ui/dialogs.ts";
import { askLater, type Given, happened, onView, view } from "./ask.ts";

/** Settles once the `onGameOpened` listeners are done. */
export let gameSetUp: Promise<unknown> = Promise.resolve();

/** @param listener Called after the painters, but before anything is drawn. */
export function onGameOpened(listener: () => Promise<void>) {
  onView((_view, outcomes) => {
    if (!happened(outcomes, "opened")) return;
    const [others, mine] = [gameSetUp, Promise.resolve().then(listener).catch(reportError)];
    gameSetUp = others.then(() => mine);
  });
}

/** There is no answer if another game is on screen by then. */
export async function askAboutGame<Name extends keyof Actions>(
  action: Name,
  ...given: Given<Name>
) {
  const { id } = view;
  const reply = await askLater(action, ...given);
  return view.id === id ? reply?.answer : undefined;
}

/**
 * For an answer that replaces what was asked about: asks again if `args` has changed meanwhile.
 * @param use Called in the same step as that check.
 */
export async function askUntilCurrent<Name extends keyof Actions, T>(
  action: Name,
  args: Actions[Name]["args"],
  use: (answer: Actions[Name]["answer"]) => T,
) {
  for (;;) {
    const asked = JSON.stringify(args);
    let refusal = "";
    const reply = await askLater(action, JSON.parse(asked), (message) => (refusal = message));
    if (JSON.stringify(args) !== asked) continue;
    if (refusal) showProblem(refusal);
    return reply && use(reply.answer);
  }
}
