// What the class book calls its classes, pupils and tasks, and the order that it lists pupils in.

import type { ClassGrid, ClassName, GridRow, TaskSummary } from "../generated/protocol.ts";
import { locale, say } from "../ui/messages.ts";

const collator = new Intl.Collator(locale, { numeric: true });
const days = new Intl.DateTimeFormat(locale, { month: "short", day: "numeric" });

export function className({ name }: ClassName) {
  return name || say("hand-out-class-unnamed");
}

/** A namesake's name is followed by their pictures. */
export function pupilName({ name, marks = [] }: { name: string; marks?: string[] }) {
  return [name || say("class-no-name"), ...marks].join(" ");
}

export function taskTitle({ title }: { title: string }) {
  return title || say("decks-shapes");
}

export function taskKind({ check }: TaskSummary) {
  return check ? say("hand-out-activity-check") : say("hand-out-activity-game");
}

export function taskDay({ added }: TaskSummary) {
  return days.format(added);
}

export function sortedRows({ rows }: ClassGrid) {
  return rows.toSorted((a: GridRow, b: GridRow) => collator.compare(pupilName(a), pupilName(b)));
}

export function sortedNames(names: string[]) {
  return names.map((name) => pupilName({ name })).sort(collator.compare);
}
