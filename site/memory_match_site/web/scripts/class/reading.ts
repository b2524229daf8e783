// Has the engine read the pasted results a few at a time, so that the page stays responsive.

import { askLater } from "../engine/ask.ts";
import type { ClassGroup, PupilResult } from "../generated/protocol.ts";

export interface ResultsRead {
  groups: ClassGroup[];
  repeats: number;
  /** For each reason that links were refused, the names on those links. A name may be empty. */
  unread: Map<string, string[]>;
}

const SLICE_MILLISECONDS = 30;
/** The results already read, by link, so that pasting one more does not replay them all. */
const known = new Map<string, PupilResult>();

export function forgetResults() {
  known.clear();
}

/** Resolves to undefined if the engine refuses the text or the signal aborts the reading. */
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
