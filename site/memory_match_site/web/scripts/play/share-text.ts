// The text that is shared. It says how the game went, and never where a card was.

import { fullAddress } from "../engine/address.ts";
import { askLater } from "../engine/ask.ts";
import type { GameView } from "../generated/protocol.ts";
import {
  boardName,
  dayName,
  gameTitle,
  hintsUsed,
  modeName,
  pointsSentence,
  seatNames,
} from "../labels/names.ts";
import { starsText } from "../labels/scores.ts";
import { offers } from "../platform/offering.ts";
import { onDisk } from "../platform/offline.ts";
import { dotted, say } from "../ui/messages.ts";

export function dealText(view: GameView) {
  return hasLink(view) ? whereToPlay(view) : `${heading(view)}\n${whereToPlay(view)}`;
}

/** Two short lines, which say which game it was and how it went, and then a link. */
export async function resultText(view: GameView, streak: number, name: string) {
  const solo = Boolean(view.ending?.review);
  const names = seatNames(view).map((name, seat) =>
    view.mode.seats[seat] === "you" ? say("share-me") : name,
  );
  const summary = dotted([
    solo ? starsAndTurns(view) : pointsSentence(view, names),
    solo && view.hints > 0 && hintsUsed(view.hints),
    view.replay && say("deal-replay-mark"),
    Boolean(view.daily?.late) && say("daily-key-late"),
    streak > 0 && say("ending-streak", { count: streak }),
  ]);
  const emoji = view.daily ? (await askLater("daily_week"))?.answer?.emoji : "";
  return [heading(view, emoji), summary, ...(await resultLines(view, name))].join("\n");
}

function starsAndTurns({ ending, score }: GameView) {
  const turns = say("daily-turns", { turns: score });
  return ending?.stars ? `${starsText(ending.stars)} ${turns}` : turns;
}

/**
 * A link to the result. If no link would work, a code that the class book can read is given instead.
 */
async function resultLines(view: GameView, name: string) {
  const link = (await askLater("shared_result", { name, hosted: !onDisk }))?.answer?.link;
  if (!link) return [whereToPlay(view)];
  if (hasLink(view)) return [fullAddress(link)];
  if (!offers("class_results")) return [whereToPlay(view)];
  return [`${say("challenge-code")} #${link}`, whereToPlay(view)];
}

/** `emoji` stands in for the deck and the size of a daily puzzle that has a theme. */
function heading(view: GameView, emoji = "") {
  const name = gameTitle(emoji ? "" : view.deck.title);
  if (view.daily) {
    const day = dayName(view.daily.date, { month: "short", day: "numeric" });
    return dotted([name, day, emoji || boardName(view.pairs)]);
  }
  return say("share-heading", {
    name,
    board: boardName(view.pairs),
    mode: modeName(view.mode.name, view.level),
  });
}

function whereToPlay(view: GameView) {
  return hasLink(view) ? fullAddress(view.link) : say("share-deal", { deal: String(view.deal) });
}

/** Whether a link would open this game for someone else. */
function hasLink({ link_travels }: GameView) {
  return link_travels && !onDisk;
}
