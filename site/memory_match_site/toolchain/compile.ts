// Run by the build, under Node: `compile.ts PYODIDE ENGINE` prints each library as a line of base64.
// Only the pinned runtime can write bytecode that it will accept.

import { readdir, readFile } from "node:fs/promises";
import { join, posix, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { startPython } from "../web/scripts/engine/python.ts";

const [pyodide, engine] = process.argv.slice(2);
const createModule = (await import(pathToFileURL(join(pyodide, "pyodide.asm.mjs")).href)).default;
const wasm = WebAssembly.compile(await readFile(join(pyodide, "pyodide.asm.wasm")));

const standard = await readFile(join(pyodide, "python_stdlib.zip"));
const { python: full } = await startPython(createModule, wasm, ({ FS, HEAPU32, _Py_Version }) => {
  const version = HEAPU32[_Py_Version >>> 2];
  FS.mkdirTree("/lib");
  FS.writeFile(`/lib/python${version >>> 24}${(version >>> 16) & 0xff}.zip`, standard);
});
for (const name of await readdir(engine, { recursive: true })) {
  if (!name.endsWith(".py")) continue;
  const path = posix.join("/engine/memory_match", ...name.split(sep));
  full.FS.mkdirTree(posix.dirname(path));
  full.FS.writeFile(path, await readFile(join(engine, name)));
}
const script = await readFile(new URL("trim_library.py", import.meta.url), "utf8");
if (full._PyRun_SimpleString(full.stringToNewUTF8(script))) process.exit(1);
const libraries = ["/first", "/late"].map((file) => Buffer.from(full.FS.readFile(file)));

// The runtime holds a message port open, so Node would never exit by itself.
process.stdout.write(libraries.map((each) => each.toString("base64")).join("\n"), () =>
  process.exit(0),
);
