// Runs the lean runtime out of a built folder. Each line in is [tab, request]; each line out, a reply.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gunzipSync } from "node:zlib";
import { importGlue } from "../../site/memory_match_site/toolchain/glue.ts";
import {
  addModules,
  startEngine,
  startPython,
} from "../../site/memory_match_site/web/scripts/engine/python.ts";

const assets = join(process.argv[2], "assets");

function unpack(part) {
  const names = readdirSync(assets).filter((name) => name.startsWith(`${part}-`));
  const texts = names.sort().map((name) => readFileSync(join(assets, name), "utf8").split('"')[1]);
  return gunzipSync(Buffer.concat(texts.map((text) => Buffer.from(text, "base64"))));
}

function importModule(name) {
  const text = python._PyUnicode_FromStringAndSize(python.stringToNewUTF8(name), name.length);
  return python._PyImport_Import(text);
}

const glue = await importGlue(unpack("glue").toString());
const wasm = WebAssembly.compile(unpack("wasm"));

async function start() {
  const { python } = await startPython(glue, wasm, (each) => addModules(each, unpack("library")));
  for (const part of ["learn", "late"]) addModules(python, unpack(part));
  return python;
}

let python = await start();
const engines = [];
for await (const line of createInterface({ input: process.stdin })) {
  const [tab, text] = JSON.parse(line);
  try {
    if (tab === null) console.log(engines.push(startEngine(python, text)) - 1);
    else if (tab === "import") console.log(importModule(text));
    else console.log(engines[tab](text));
  } catch (error) {
    console.log(JSON.stringify({ crashed: String(error) }));
    // Only the test that reached a missing function should fail.
    if (python.isIncomplete()) python = await start();
  }
}
process.exit(0);
