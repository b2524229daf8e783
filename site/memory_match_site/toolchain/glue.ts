// Pyodide's loader lists thousands of exports for extension modules, and the page loads none.

import type { CreateModule } from "../web/scripts/engine/python.ts";

/**
 * Finds the exports that are never used. `scripts` is the source of the loader and of all that
 * calls it. The loader lists every export the same number of times, so an export that is named more
 * often than that is in use.
 */
export function unusedExports(names: string[], scripts: string) {
  const counts = new Map<string, number>();
  for (const [word] of scripts.matchAll(/[\w$]+/g)) counts.set(word, (counts.get(word) ?? 0) + 1);
  const mentions = (name: string) => (counts.get(name) ?? 0) + (counts.get(`_${name}`) ?? 0);
  const usual = names.map(mentions).sort((a, b) => a - b)[names.length >> 1];
  return new Set(names.filter((name) => mentions(name) === usual));
}

/** The loader without the variables that would hold these exports. */
export function withoutExports(glue: string, unused: Set<string>) {
  const assignment = /(?<=;)(_([\w$]+))=Module\["\1"\]=wasmExports\["\2"\](?:\.value>>>0)?;/g;
  const removed = new Set();
  return glue
    .replace(assignment, (all, variable, name) => {
      if (!unused.has(name)) return all;
      removed.add(variable);
      return "";
    })
    .replace(/(?<=,)(_[\w$]+),/g, (all, variable) => (removed.has(variable) ? "" : all));
}

/**
 * Imports the loader from its text. Under Node it needs a file's URL to find Node's own modules.
 */
export async function importGlue(glue: string): Promise<CreateModule> {
  const placed = glue.replaceAll("import.meta.url", JSON.stringify(import.meta.url));
  return (await import(`data:text/javascript,${encodeURIComponent(placed)}`)).default;
}
