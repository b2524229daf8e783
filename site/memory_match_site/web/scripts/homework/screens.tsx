// Decides what homework shows: who is playing, the bar above a try, or a result to hand in.

import { render, type VNode } from "preact";
import { askLater, happened, view } from "../engine/ask.ts";
import type { ListedPlayer, OutcomeView, View } from "../generated/protocol.ts";
import { gameTitle } from "../labels/names.ts";
import { paintMasthead } from "../labels/titles.ts";
import { byId } from "../ui/dom.ts";
import { PlayerBar } from "./player-bar.tsx";
import { ResultScreen } from "./result.tsx";
import { WhoIsPlaying } from "./who.tsx";

/** A finished board stays this long before the result covers it, so that its last pair is seen. */
const LAST_PAIR_MILLISECONDS = 1100;

const [section, bar] = [byId("task"), byId("player-bar")];
const shown = {
  /** The view that last opened or ended. A screen that was prepared for an earlier one is dropped. */
  latest: undefined as View | undefined,
  /** Draws the screen that covers the board, if one does. */
  draw: undefined as (() => VNode | null) | undefined,
};

/** @param focusBoard Is called when a board takes the place of what had the focus. */
export async function paintHomework(now: View, outcomes: OutcomeView[], focusBoard: () => void) {
  if (!happened(outcomes, "opened", "ended")) return paint();
  const wasCovered = Boolean(shown.draw);
  const hadFocus = bar.contains(document.activeElement);
  shown.latest = now;
  shown.draw = undefined;
  paint();
  if (wasCovered || hadFocus) focusBoard();
  const draw = await prepare(now, happened(outcomes, "ended"));
  if (!draw || shown.latest !== now) return;
  shown.draw = draw;
  byId("play-area").toggleAttribute("data-task", true);
  paint();
  section.querySelector<HTMLElement>("[data-first]")?.focus();
}

async function prepare(now: View, justEnded: boolean) {
  if (!now.homework?.on_task) return undefined;
  if (now.kind === "task") {
    paintMasthead(now.deck);
    document.title = gameTitle(now.deck.title);
    if (!now.homework.player) return who((await askLater("list_players"))?.answer ?? []);
  } else if (!now.ending) {
    return undefined;
  }
  if (justEnded && now.kind === "game") {
    await new Promise((seen) => setTimeout(seen, LAST_PAIR_MILLISECONDS));
  }
  return result(justEnded);
}

function who(players: ListedPlayer[]) {
  return () => view.homework && <WhoIsPlaying homework={view.homework} first={players} />;
}

function result(justEnded: boolean) {
  return () => {
    const { player, result = null } = view.homework ?? {};
    return player ? <ResultScreen player={player} latest={result} justEnded={justEnded} /> : null;
  };
}

function paint() {
  const hasBar = !shown.draw && view.kind !== "task" && view.homework;
  render(shown.draw?.(), section);
  render(hasBar && <PlayerBar homework={hasBar} view={view} />, bar);
  section.hidden = !shown.draw;
  bar.hidden = !hasBar;
}
