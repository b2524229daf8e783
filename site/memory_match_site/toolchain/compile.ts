// Run by the build, under Node: `compile.ts PYODIDE`, given Python sources by their paths as JSON,
// prints each library as a line of base64. Only the pinned runtime can write bytecode that it will accept.

import { readFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { startPython } from "../web/scripts/engine/python.ts";

const [pyodide] = process.argv.slice(2);
const sources = (await json(process.stdin)) as Record<string, string>;
const createModule = (await import(pathToFileURL(join(pyodide, "pyodide.asm.mjs")).href)).default;
const wasm = WebAssembly.compile(await readFile(join(pyodide, "pyodide.asm.wasm")));

const standard = await readFile(join(pyodide, "python_stdlib.zip"));
const { python: full } = await startPython(createModule, wasm, ({ FS, HEAPU32, _Py_Version }) => {
  const version = HEAPU32[_Py_Version >>> 2];
  FS.mkdirTree("/lib");
  FS.writeFile(`/lib/python${version >>> 24}${(version >>> 16) & 0xff}.zip`, standard);
});
for (const [name, source] of Object.entries(sources)) {
  const path = posix.join("/engine", name);
  full.FS.mkdirTree(posix.dirname(path));
  full.FS.writeFile(path, source);
}
const script = await readFile(new URL("trim_library.py", import.meta.url), "utf8");
if (full._PyRun_SimpleString(full.stringToNewUTF8(script))) process.exit(1);
const libraries = ["/first", "/learn", "/late"].map((file) => Buffer.from(full.FS.readFile(file)));

// The runtime holds a message port open, so Node would never exit by itself.
process.stdout.write(libraries.map((each) => each.toString("base64")).join("\n"), () =>
  process.exit(0),
);
