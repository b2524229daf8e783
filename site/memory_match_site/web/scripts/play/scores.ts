// Paints everything around the board that states a fact about the game.

import { happened } from "../engine/ask.ts";
import type { GameView, OutcomeView } from "../generated/protocol.ts";
import { dailyName, gameTitle, seatNames } from "../labels/names.ts";
import { paintMasthead } from "../labels/titles.ts";
import { byId, find, setAttributes, setText } from "../ui/dom.ts";
import { fixed, say } from "../ui/messages.ts";
import { focusBoard, repaintFaces } from "./board.ts";
import { paintNote } from "./commentary.ts";
import { nameSeats } from "./layout.ts";

const turns = find("[data-turns]");
const detail = byId("detail");
const subdetail = byId("subdetail");
const mark = byId("game-mark");
const undo = byId("undo-replay");
const helps = [byId("hint"), byId("best-move")];
const stars = byId("stars");
const seats = byId("seats");
/** The team names and the card numbering setting as they were last painted, to detect a change. */
let naming = "";

export function paintScores(view: GameView, outcomes: OutcomeView[]) {
  const before = naming;
  naming = [view.settings.numbered, ...view.team_names].join("\n");
  if (happened(outcomes, "opened")) paintDeal(view);
  else if (naming !== before) paintNames(view);
  if (happened(outcomes, "opened", "ended")) paintStars(view.ending?.stars ?? null);
  setText(turns, String(view.score));
  const { recall, hints, points, pairs } = view;
  if (recall) {
    setText(detail, say("score-state", { alpha: recall.alpha, beta: recall.beta }));
    setText(subdetail, say("score-left", { turns: fixed(recall.left) }));
  } else {
    setText(detail, say("score-found", { found: points[0], pairs }));
    setText(subdetail, hints ? say("common-hints", { count: hints }) : "");
  }
  const current = view.ending ? view.ending.winner : view.seat;
  for (const [seat, plate] of [...seats.children].entries()) {
    setAttributes(plate, {
      "aria-current": seat === current && "true",
      "data-won": view.ending?.leaders.includes(seat),
    });
    setText(find("b", HTMLElement, plate), String(points[seat]));
  }
  for (const help of helps) setAttributes(help, { "aria-disabled": view.ending ? "true" : null });
  setAttributes(mark, { hidden: !view.replay && !view.daily });
  setText(mark, view.replay ? say("deal-replay-mark") : view.daily ? dailyName(view.daily) : "");
  if (!view.can_undo_replay && document.activeElement === undo) focusBoard();
  setAttributes(undo, { hidden: !view.can_undo_replay || view.locked });
}

function paintStars(count: number | null) {
  const label = count && say("ending-stars", { count });
  setAttributes(stars, { "data-stars": count, "aria-label": label, hidden: !count });
  for (const [index, star] of [...stars.children].entries()) {
    star.toggleAttribute("data-earned", index < (count ?? 0));
  }
}

/** Names can change between moves, here or in another tab. */
function paintNames(view: GameView) {
  nameSeats(seatNames(view));
  repaintFaces();
  paintNote(view);
}

function paintDeal({ deal, deck }: GameView) {
  setText(byId("deal-number"), String(deal));
  paintMasthead(deck);
  document.title = gameTitle(deck.title);
}
