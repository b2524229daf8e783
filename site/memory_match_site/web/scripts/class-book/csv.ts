// The class's grid and its words, as files for a spreadsheet.

import { faceName } from "../cards/faces.ts";
import { askLater } from "../engine/ask.ts";
import type { ClassGrid, GridCell, TaskSummary } from "../generated/protocol.ts";
import { download } from "../ui/files.ts";
import { dotted, listed, say, withoutIsolates } from "../ui/messages.ts";
import { pupilName, sortedNames, sortedRows, taskDay, taskTitle } from "./labels.ts";

type Cell = string | number;

/** Every figure has a column to itself, so a spreadsheet can add it up. */
export function saveGrid(grid: ClassGrid) {
  const { tasks } = grid;
  return save(say("class-file"), [
    [say("class-name"), ...tasks.flatMap(headings), say("class-notes")],
    ...sortedRows(grid).map((row) => [
      pupilName(row),
      ...tasks.flatMap((task, column) => figures(task, row.cells[column])),
      tasks.flatMap((task, column) => notes(task, row.cells[column])).join("; "),
    ]),
  ]);
}

export async function saveWords(school_class: string) {
  const decks = (await askLater("class_words", { school_class }))?.answer;
  if (!decks) return;
  const cards = [say("class-first-card"), say("class-second-card")];
  const counts = [say("class-known-by"), say("class-asked")];
  await save(say("class-words-file"), [
    [say("class-deck"), ...cards, ...counts, say("class-not-known-by")],
    ...decks.flatMap((deck) =>
      deck.words.map(({ faces, known, asked, not_known_by }) => [
        taskTitle(deck),
        ...faces.map((face) => faceName(face)),
        known,
        asked,
        listed(sortedNames(not_known_by)),
      ]),
    ),
  ]);
}

function taskName(task: TaskSummary) {
  return dotted([taskTitle(task), taskDay(task)]);
}

function headings(each: TaskSummary) {
  const task = taskName(each);
  if (each.check) return [say("class-column-known", { task, number: each.pairs })];
  const names = [say("class-stars"), say("challenge-turns"), say("challenge-hints")];
  return names.map((figure) => say("class-column", { task, figure }));
}

function figures(task: TaskSummary, cell: GridCell | null): Cell[] {
  const score = cell?.score;
  const all = task.check ? [score?.known] : [score?.stars, score?.turns, score?.hints];
  return all.map((figure) => figure ?? "");
}

function notes(task: TaskSummary, cell: GridCell | null) {
  if (!cell) return [];
  const figure = dotted([
    cell.tries > 1 && say("class-tries", { count: cell.tries }),
    cell.replay && say("class-replay"),
    cell.copied && say("class-copied"),
  ]);
  return figure ? [say("class-column", { task: taskName(task), figure })] : [];
}

async function save(name: string, table: Cell[][]) {
  const rows = table.map((row) =>
    row.map((cell) => (typeof cell === "string" ? withoutIsolates(cell) : cell)),
  );
  const text = (await askLater("write_csv", { rows }))?.answer;
  if (!text) return;
  const utf16 = Uint16Array.from({ length: text.length }, (_, index) => text.charCodeAt(index));
  download(name, new Blob([utf16], { type: "text/csv;charset=utf-16le" }));
}
