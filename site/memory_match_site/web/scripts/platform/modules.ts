// Runs the chunks that `toolchain/bundle.ts` makes, and implements their `import()`.

import { loadScript } from "./scripts.ts";

type Chunks = Record<
  string,
  (
    module: { exports: unknown },
    require: (name: string) => unknown,
    importModule: (name: string) => Promise<unknown>,
  ) => void
>;

/**
 * `chunks` are those that every start needs. `paths` gives the script that holds each other chunk.
 */
export function runModules(entry: string, chunks: Chunks, paths: Record<string, string>) {
  const exported = new Map<string, unknown>();
  const loads = new Map<string, Promise<Chunks>>();

  function run(name: string) {
    if (!exported.has(name)) {
      const module = { exports: {} };
      chunks[name](module, run, importModule);
      exported.set(name, module.exports);
    }
    return exported.get(name);
  }

  async function importModule(name: string) {
    if (!chunks[name]) {
      const load = loads.get(name) ?? loadScript<Chunks>(paths[name]);
      loads.set(name, load);
      Object.assign(chunks, await load.finally(() => loads.delete(name)));
    }
    return run(name);
  }

  run(entry);
}
