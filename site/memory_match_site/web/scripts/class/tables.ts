// One deck's results on screen: who finished, and the pairs that they missed.

import type { ClassGroup, ClassRow, MissedPair } from "../generated/protocol.ts";
import { boardName } from "../labels/names.ts";
import { html, table } from "../ui/dom.ts";
import { decimal, say } from "../ui/messages.ts";
import { deckName, inOrder, markHeadings, notes, pairName } from "./words.ts";

const MISSED_SHOWN = 8;

export function groupSection(group: ClassGroup) {
  const finished = say("class-pupils", { count: group.pupils });
  const pupils = table(markHeadings(), []);
  pupils.tBodies[0].append(...inOrder(group).map(pupilRow));
  const [most, rest] = [group.missed.slice(0, MISSED_SHOWN), group.missed.slice(MISSED_SHOWN)];
  return html(
    "section",
    {},
    html("h3", {}, html("bdi", {}, deckName(group))),
    html("p", { class: "quiet" }, `${boardName(group.pairs)} · ${finished}`),
    pupils,
    html("h4", {}, say("class-missed")),
    most.length ? missedTable(group, most) : html("p", {}, say("class-missed-none")),
    rest.length > 0 &&
      html("details", {}, html("summary", {}, say("class-missed-more")), missedTable(group, rest)),
  );
}

function pupilRow(row: ClassRow) {
  const { name, mark, stars, turns, hints } = row.marks;
  const who = name ? html("bdi", {}, name) : html("i", {}, say("class-no-name"));
  const noted = notes(row);
  const label = say("ending-stars", { count: stars });
  const drawn = html("span", { role: "img", "aria-label": label }, "★".repeat(stars));
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, who, noted && html("small", {}, noted)),
    html("td", { class: "class-mark" }, decimal(mark, 0)),
    html("td", { class: "class-stars" }, drawn),
    html("td", {}, decimal(turns, 0)),
    html("td", {}, decimal(hints, 0)),
  );
}

function missedTable(group: ClassGroup, pairs: MissedPair[]) {
  return table(
    [say("class-pair"), say("class-missed-by"), say("class-times")],
    pairs.map((pair) => [
      pairName(group, pair),
      say("class-share", { part: pair.pupils, whole: pair.dealt }),
      decimal(pair.times, 0),
    ]),
  );
}
