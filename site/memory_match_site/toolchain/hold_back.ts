// Run by the build, under Node: `hold_back.ts MODULES REHEARSAL`, with the library as its input.
// Prints the loader, the lean runtime and the patch that completes it, each as a line of base64.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { applyPatch } from "../web/scripts/engine/patch.ts";
import { ALARM, addModules, startEngine, startPython } from "../web/scripts/engine/python.ts";
import { builtInFunctions } from "./built_ins.ts";
import { CODEC_ENTRIES, codecTables } from "./codec_tables.ts";
import { importGlue, unusedExports, withoutExports } from "./glue.ts";
import { parse, split, withCallees, withMarks } from "./wasm.ts";

const [modules, rehearsal] = process.argv.slice(2);
const pyodide = join(modules, "pyodide");
const { rehearse } = await import(pathToFileURL(rehearsal).href);
const wasm = await readFile(join(pyodide, "pyodide.asm.wasm"));
const loader = await readFile(join(pyodide, "pyodide.asm.mjs"), "utf8");
const caller = await readFile(new URL("../web/scripts/engine/python.ts", import.meta.url), "utf8");

const module = parse(wasm, createRequire(import.meta.url)(join(modules, "wasmparser")));
const names = module.exports.map(({ name }) => name);
const unused = unusedExports(names, `${loader} ${caller}`);
const glue = withoutExports(loader, unused);

const marked = WebAssembly.compile(withMarks(module));
const { python, exports } = await startPython(await importGlue(glue), marked, async (started) =>
  addModules(started, await buffer(process.stdin)),
);
rehearse((site: string) => startEngine(python, site));

const ran = [...module.bodies.keys()].filter((body) =>
  Reflect.get(exports[`ran ${body}`], "value"),
);
const builtIn = builtInFunctions(python, exports).map((index) => index - module.imported);
// Keep the callees too, since they hold the error paths and the variants for other widths of
// character and number.
const needed = withCallees(module, [...ran, ...builtIn.filter((body) => body >= 0)]);
const codecs = module.exports.filter(({ name }) => CODEC_ENTRIES.includes(name));
if (codecs.length !== CODEC_ENTRIES.length) throw new Error("A codec's module is not exported.");
for (const { body } of codecs) needed.delete(body);

const { edited: lean, patch } = split(module, {
  keepsBody: (body) => needed.has(body),
  blanked: codecTables(python, exports),
  keepsExport: (name) => !unused.has(name),
  alarm: ALARM,
});
if (!wasm.equals(applyPatch(lean, patch)))
  throw new Error("The patch does not restore the runtime.");

const parts = [Buffer.from(glue), lean, patch].map((part) => part.toString("base64"));
// The runtime holds a message port open, so Node would never exit by itself.
process.stdout.write(parts.join("\n"), () => process.exit(0));
