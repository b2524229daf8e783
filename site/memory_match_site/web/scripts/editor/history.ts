// Undo and Redo. A draft holds its own history, as patches that have only what differs, so that
// the whole of it can be stored at every keystroke.

import type { ChangedFields, Draft, Patch, Splice } from "../generated/protocol.ts";
import type { Row } from "./draft.ts";

export type Direction = "undo" | "redo";
/** What a change may set. */
export type Changes = ChangedFields & { rows?: Row[] };
/** `kind` is the same for keystrokes of one sort in one field. */
export type Keystroke = { kind: string; time: number };

export const MAX_STEPS = 200;
const PAUSE_MILLISECONDS = 2000;
const FIELDS = ["title", "languages", "twins", "aids", "paste", "choices"] as const;

/**
 * The draft with these changes, as one more step of its history, or as part of the latest step if
 * `merge` is set. If nothing differs, the same draft comes back.
 */
export function changed(draft: Draft, changes: Changes, { merge = false } = {}): Draft {
  const next = { ...draft, ...changes };
  const back = difference(next, draft);
  if (isEmpty(back)) return draft;
  const { undo } = draft.history;
  const latest = merge && undo.at(-1);
  const steps = latest
    ? [...undo.slice(0, -1), difference(next, patched(draft, latest))]
    : [...undo, back];
  return { ...next, history: { undo: steps.slice(-MAX_STEPS), redo: [] } };
}

/** The draft after one Undo or Redo, or the same draft if there is no such step. */
export function stepped(draft: Draft, direction: Direction): Draft {
  const patch = draft.history[direction].at(-1);
  if (!patch) return draft;
  const next = patched(draft, patch);
  const opposite = direction === "undo" ? "redo" : "undo";
  const history = { ...draft.history };
  history[direction] = history[direction].slice(0, -1);
  history[opposite] = [...history[opposite], difference(next, draft)];
  return { ...next, history };
}

/** Typing is one step until the player pauses, moves to another field, or starts to delete. */
export function continuesTyping(last: Keystroke | undefined, next: Keystroke) {
  return last?.kind === next.kind && next.time - last.time < PAUSE_MILLISECONDS;
}

/** The rows that Undo or Redo could bring back. */
export function rowsInHistory({ history }: Draft) {
  const splices = [...history.undo, ...history.redo].flatMap((patch) => patch.splices);
  return splices.flatMap((splice) => splice.rows);
}

/** Where a row is after the rows have changed, or undefined if it was removed. */
export function rowAfter(row: number, from: Row[], to: Row[]) {
  let moved = row;
  for (const { at, count, rows } of splicesBetween(from, to)) {
    if (row >= at + count) moved += rows.length - count;
    else if (row >= at + rows.length) return undefined;
  }
  return moved;
}

/** The first card that differs, if any does. */
export function firstChange(from: Row[], to: Row[]) {
  const [splice] = splicesBetween(from, to);
  if (!splice) return undefined;
  const row = Math.min(splice.at, to.length - 1);
  const onlySecond = from.length === to.length && isSame(from[row][0], to[row][0]);
  return { row, side: onlySecond ? 1 : 0 };
}

function difference(from: Draft, to: Draft): Patch {
  const names = FIELDS.filter((name) => !isSame(from[name], to[name]));
  const fields = Object.fromEntries(names.map((name) => [name, to[name]]));
  return { fields, splices: splicesBetween(from.rows, to.rows) };
}

function patched(draft: Draft, { fields, splices }: Patch): Draft {
  const parts = [];
  let done = 0;
  for (const { at, count, rows } of splices) {
    parts.push(draft.rows.slice(done, at), rows);
    done = at + count;
  }
  return { ...draft, ...fields, rows: [...parts, draft.rows.slice(done)].flat() };
}

/**
 * Every edit changes rows where they are, and adds or removes rows at one place at most. So it is
 * enough to pass over the rows that both lists end with, and to compare the rest by position.
 */
function splicesBetween(from: Row[], to: Row[]) {
  let start = 0;
  let [fromEnd, toEnd] = [from.length, to.length];
  const shared = () => Math.min(fromEnd, toEnd);
  while (start < shared() && isSame(from[start], to[start])) start++;
  while (start < shared() && isSame(from[fromEnd - 1], to[toEnd - 1])) {
    fromEnd--;
    toEnd--;
  }
  const splices: Splice[] = [];
  for (let at = start; at < shared(); at++) {
    if (!isSame(from[at], to[at])) splices.push({ at, count: 1, rows: [to[at]] });
  }
  const at = shared();
  if (fromEnd !== toEnd) splices.push({ at, count: fromEnd - at, rows: to.slice(at, toEnd) });
  return splices;
}

function isEmpty({ fields, splices }: Patch) {
  return !splices.length && !Object.keys(fields).length;
}

function isSame(one: unknown, other: unknown) {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
