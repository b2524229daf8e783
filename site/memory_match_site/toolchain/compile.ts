// Run by the build, under Node: `compile.ts PYODIDE ENGINE` prints the trimmed library's zip.
// Only the pinned runtime can write bytecode that it will accept.

import { readdir, readFile } from "node:fs/promises";
import { join, posix, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { startPython } from "../web/scripts/engine/python.ts";

const [pyodide, engine] = process.argv.slice(2);
const createModule = (await import(pathToFileURL(join(pyodide, "pyodide.asm.mjs")).href)).default;
const wasm = WebAssembly.compile(await readFile(join(pyodide, "pyodide.asm.wasm")));

const standard = readFile(join(pyodide, "python_stdlib.zip"));
const { python: full } = await startPython(createModule, wasm, standard);
for (const name of await readdir(engine, { recursive: true })) {
  if (!name.endsWith(".py")) continue;
  const path = posix.join("/engine/memory_match", ...name.split(sep));
  full.FS.mkdirTree(posix.dirname(path));
  full.FS.writeFile(path, await readFile(join(engine, name)));
}
const script = await readFile(new URL("trim_library.py", import.meta.url), "utf8");
if (full._PyRun_SimpleString(full.stringToNewUTF8(script))) process.exit(1);
const library = full.FS.readFile("/library.zip");

// The runtime holds a message port open, so Node would never exit by itself.
process.stdout.write(library, () => process.exit(0));
