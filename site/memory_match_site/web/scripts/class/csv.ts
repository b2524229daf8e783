// The class's tables as files for a spreadsheet.

import { askLater } from "../engine/ask.ts";
import type { ClassGroup } from "../generated/protocol.ts";
import { download } from "../ui/files.ts";
import { say, withoutIsolates } from "../ui/messages.ts";
import { deckName, inOrder, markHeadings, notes, pairName } from "./words.ts";

export function saveResults(groups: ClassGroup[]) {
  const headings = [...markHeadings(), say("deal-field"), say("class-notes")];
  save(say("class-file"), headings, groups, (group) =>
    inOrder(group).map((row) => {
      const { name, mark, stars, turns, hints, deal } = row.marks;
      return [name || say("class-no-name"), mark, stars, turns, hints, deal, notes(row)];
    }),
  );
}

export function saveMissed(groups: ClassGroup[]) {
  const counts = [say("class-missed-by"), say("class-dealt-to"), say("class-times")];
  save(say("class-missed-file"), [say("class-pair"), ...counts], groups, (group) =>
    group.missed.map((pair) => [pairName(group, pair), pair.pupils, pair.dealt, pair.times]),
  );
}

async function save(
  name: string,
  headings: string[],
  groups: ClassGroup[],
  rowsOf: (group: ClassGroup) => (string | number)[][],
) {
  const rows = [
    [...headings, say("class-deck"), say("class-size")],
    ...groups.flatMap((group) =>
      rowsOf(group).map((row) => [...row, deckName(group), group.pairs]),
    ),
  ];
  // A spreadsheet expects the decimal mark of the device's language, not the page's.
  const csv = await askLater("write_csv", {
    rows: rows.map((row) =>
      row.map((cell) => (typeof cell === "string" ? withoutIsolates(cell) : cell)),
    ),
    decimal_comma: (0.5).toLocaleString().includes(","),
  });
  if (csv) download(name, new Blob([csv.answer], { type: "text/csv;charset=utf-8" }));
}
