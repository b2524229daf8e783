// The text that is shared. It says how the game went, and never where a card was.

import { fullAddress } from "../engine/address.ts";
import { askLater } from "../engine/ask.ts";
import type { TurnView, View } from "../generated/protocol.ts";
import {
  boardName,
  gameTitle,
  hintsUsed,
  modeName,
  pointsSentence,
  seatNames,
} from "../labels/names.ts";
import { offers } from "../platform/offering.ts";
import { onDisk } from "../platform/offline.ts";
import { byId } from "../ui/dom.ts";
import { decimal, say } from "../ui/messages.ts";

const TURNS_A_LINE = 12;
const MAX_LINES = 4;

export function dealText(view: View) {
  return hasLink(view) ? whereToPlay(view) : `${heading(view)}\n${whereToPlay(view)}`;
}

export async function resultText(view: View, streak: number) {
  const review = view.ending?.review;
  const names = seatNames(view).map((name, seat) =>
    view.mode.seats[seat] === "you" ? say("share-me") : name,
  );
  const outcome = review
    ? say("share-solo", { turns: view.score, par: decimal(review.tenths.par / 10) })
    : pointsSentence(view, names);
  const marks = [
    review && hintsUsed(view.hints),
    view.replay && say("deal-replay-mark"),
    view.daily?.late && say("daily-key-late"),
    streak && say("ending-streak", { count: streak }),
  ];
  const summary = [outcome, ...marks].filter(Boolean).join(" · ");
  const lines = await resultLines(view);
  return [heading(view), summary, ...squares(review?.turns ?? []), ...lines].join("\n");
}

/**
 * A link to the result. If no link would work, a code that Class results can read is given instead.
 */
async function resultLines(view: View) {
  const name = byId("player-name").value;
  const link = (await askLater("shared_result", { name, hosted: !onDisk }))?.answer?.link;
  if (!link) return [whereToPlay(view)];
  if (hasLink(view)) return [fullAddress(link)];
  if (!offers("class_results")) return [whereToPlay(view)];
  return [`${say("challenge-code")} #${link}`, whereToPlay(view)];
}

function heading(view: View) {
  const name = gameTitle(view.deck.title);
  const date = String(view.deal).replace(/(....)(..)(..)/, "$1-$2-$3");
  if (view.daily) return say("share-daily-heading", { name, date, board: boardName(view.pairs) });
  return say("share-heading", {
    name,
    board: boardName(view.pairs),
    mode: modeName(view.mode.name, view.level),
  });
}

function whereToPlay(view: View) {
  return hasLink(view) ? fullAddress(view.link) : say("share-deal", { deal: String(view.deal) });
}

/** Whether a link would open this game for someone else. */
function hasLink({ link_travels }: View) {
  return link_travels && !onDisk;
}

function squares(turns: TurnView[]) {
  if (turns.length > TURNS_A_LINE * MAX_LINES) return [];
  const marks = turns.map(square);
  const lines = [];
  while (marks.length) lines.push(marks.splice(0, TURNS_A_LINE).join(""));
  return lines;
}

function square({ verdict, matched, mistakes }: TurnView) {
  if (verdict === "hinted") return say("share-hint");
  if (matched) return say("share-match");
  return say(mistakes.length ? "share-mistake" : "share-miss");
}
