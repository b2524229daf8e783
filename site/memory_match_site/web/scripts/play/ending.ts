// The ending, which leaves the finished board in view.

import { ask, happened, onChange, view } from "../engine/ask.ts";
import { askAboutGame } from "../engine/current.ts";
import type { Ending, OutcomeView, View } from "../generated/protocol.ts";
import { dailyName, hintsUsed, modeName, pointsSentence, seatNames } from "../labels/names.ts";
import { offers } from "../platform/offering.ts";
import { byId, html, setAttributes } from "../ui/dom.ts";
import { listed, say } from "../ui/messages.ts";
import { share } from "../ui/share.ts";
import { focusBoard } from "./board.ts";
import { remark } from "./commentary.ts";
import { resultText } from "./share-text.ts";

const LONG_HEADLINE = 24;

const panel = byId("ending");
const title = byId("ending-title");
const marks = byId("ending-marks");
let streak = 0;

export function setUpEnding() {
  onChange(["records"], paintAchievements);
  byId("play-again").addEventListener("click", () => ask("new_deal"));
  byId("share-result").addEventListener("click", async () => {
    const { id } = view;
    const text = await resultText(view, streak);
    if (view.id === id) share(text, remark);
  });
}

export function paintEnding(view: View, outcomes: OutcomeView[]) {
  if (!happened(outcomes, "opened", "ended")) return;
  const { ending } = view;
  const review = ending?.review;
  streak = 0;
  marks.replaceChildren();
  paintStars(ending?.stars ?? null);
  if (ending) {
    paintVerdict(view);
    byId("open-review").hidden = !review;
    marks.replaceChildren(...resultMarks(view));
    // These read the records, so they wait until the last pair is on screen.
    setTimeout(paintAchievements);
  }
  show(Boolean(ending));
}

export function paintVerdict(view: View) {
  if (!view.ending) return;
  const { review } = view.ending;
  const text = headline(view, view.ending);
  title.textContent = text;
  title.toggleAttribute("data-long", text.length > LONG_HEADLINE);
  const points = view.mode.versus ? pointsSentence(view) : "";
  byId("ending-sentence").textContent = review ? say(`praise-${review.grade}`) : points;
}

function paintStars(count: number | null) {
  const label = count && say("ending-stars", { count });
  setAttributes(byId("stars"), { "data-stars": count, "aria-label": label, hidden: !count });
}

function headline(view: View, { review, winner, leaders }: Ending) {
  const { mode } = view;
  if (mode.gentle) return say("gentle-done");
  if (review) return say(`grade-${review.grade}`);
  const names = seatNames(view).filter((_, seat) => leaders.includes(seat));
  if (winner !== null) {
    return say(`winner-${mode.seats[winner]}`, { number: winner + 1, name: names[0] });
  }
  if (!mode.teams) return say("ending-tie");
  return say("teams-shared-win", { names: listed(names) });
}

function show(shown: boolean) {
  const hadFocus = panel.contains(document.activeElement);
  panel.hidden = !shown;
  byId("play-area").toggleAttribute("data-over", shown);
  if (shown) title.focus();
  else if (hadFocus) focusBoard();
}

function resultMarks({ mode, hints, replay, daily }: View) {
  if (mode.gentle) return [];
  return [
    mode.shows_seen ? modeName(mode.name, "") : "",
    mode.hints ? hintsUsed(hints) : "",
    replay ? say("deal-replay-mark") : "",
    daily && !daily.today ? dailyName(daily) : "",
  ]
    .filter(Boolean)
    .map((text) => mark(text));
}

async function paintAchievements() {
  const earned = view.ending && !view.gentle && (await askAboutGame("achievements"));
  if (!earned || !view.ending) return;
  streak = earned.streak;
  marks.replaceChildren(...resultMarks(view));
  if (earned.best && offers("records")) marks.append(mark(say("ending-best"), "good"));
  if (streak) marks.append(mark(say("ending-streak", { count: streak }), "good"));
  if (earned.daily_waiting)
    marks.append(html("li", { class: "quiet" }, say("ending-daily-waiting")));
}

function mark(text: string, kind: string = "") {
  return html("li", { class: `mark ${kind}` }, text);
}
