// Has the engine read the pasted results, a few at a time, so that the page stays alive.

import { askLater } from "../engine/ask.ts";
import type { ClassGroup, PupilResult } from "../generated/protocol.ts";

export interface ResultsRead {
  groups: ClassGroup[];
  repeats: number;
  /** By reason, the name on each link, which may be empty. */
  unread: Map<string, string[]>;
}

const SLICE_MILLISECONDS = 30;
/** So that pasting one more does not replay them all. */
const known: Map<string, PupilResult> = new Map();

export function forgetResults() {
  known.clear();
}

/** @returns Undefined if it was refused or aborted. */
export async function readResults(
  text: string,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<ResultsRead | undefined> {
  const fits = await askLater("check_pasted_results", { characters: text.length });
  const found = fits && (await askLater("find_results", { text }))?.answer;
  if (!found) return undefined;
  const unread: ResultsRead["unread"] = new Map();
  const results = [];
  let sent = 0;
  let rested = performance.now();
  for (const [index, { link, name, count }] of found.entries()) {
    const refused = (reason: string) => unread.set(reason, [...(unread.get(reason) ?? []), name]);
    const result = known.get(link) ?? (await askLater("read_result", { link }, refused))?.answer;
    if (result) {
      known.set(link, result);
      results.push(result);
      sent += count;
    }
    if (performance.now() - rested > SLICE_MILLISECONDS) {
      onProgress((index + 1) / found.length);
      await new Promise((resume) => setTimeout(resume));
      rested = performance.now();
    }
    if (signal.aborted) return undefined;
  }
  const groups = (await askLater("class_results", { results }))?.answer;
  return groups && { groups, unread, repeats: sent - countResults(groups) };
}

export function countResults(groups: ClassGroup[]) {
  return groups.reduce((sum, { rows }) => sum + rows.length, 0);
}
