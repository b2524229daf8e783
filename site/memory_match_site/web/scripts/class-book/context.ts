// What each of the class book's dialogs is given.

import { askLater } from "../engine/ask.ts";
import type { ClassGrid } from "../generated/protocol.ts";
import { type Changes, useAnswer } from "./changes.tsx";

/** The other features that the class book uses. */
export type Tools = {
  openHandOut: (deck: string, options: { words?: string[]; schoolClass?: string }) => unknown;
  openTask: (task: string) => unknown;
  openBackup: () => unknown;
  chime: () => void;
};

/** `grid` is the open class, as it was when the dialog opened. */
export type Book = { tools: Tools; changes: Changes; grid: ClassGrid };

/** If that class is not in the book, this gives the class that was last set a task. */
export async function loadGrid(school_class: string) {
  return (await askLater("class_grid", { school_class }))?.answer;
}

/** The open class as it is now. */
export function useGrid({ changes, grid }: Book) {
  return useAnswer(changes, grid, () => loadGrid(grid.school_class.id));
}
