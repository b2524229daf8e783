// Finds the tables of CPython's East Asian codecs, which would be an eighth of a first visit's
// download. Reading missing data does not trap, so the build may only hold back data that nothing
// can read. These tables are private to their modules, and the build also holds back the one
// function through which each module is imported.

import type { Emscripten } from "../web/scripts/engine/python.ts";
import type { Span } from "./wasm.ts";

const MODULES = ["cn", "hk", "jp", "kr", "tw"].map((region) => `_codecs_${region}`);
/** This table is left in, because its rows have another layout and it is tiny. */
const EXCEPTION = "jisx0213_pair";
const ROWS = 256;
const BYTES = { row: 8, character: 2 };

/** The exports that lead to the tables. */
export const CODEC_ENTRIES = MODULES.map((name) => `PyInit_${name}`);

/**
 * Returns where the tables lie in the memory of `python`, which must be the whole runtime. Each
 * module offers its `struct dbcs_map`s in capsules. See CPython's `cjkcodecs.h`.
 */
export function codecTables(python: Emscripten, exports: WebAssembly.Exports): Span[] {
  const api = exports as Record<string, (...args: number[]) => number>;
  const kind = python.stringToNewUTF8("multibytecodec.map");
  const members = MODULES.flatMap((name) => {
    const module = api.PyImport_ImportModule(python.stringToNewUTF8(name));
    const list = api.PyDict_Values(api.PyModule_GetDict(module));
    return Array.from({ length: api.PyList_Size(list) }, (_, at) => api.PyList_GetItem(list, at));
  });
  return members
    .filter((member) => api.PyCapsule_IsValid(member, kind))
    .flatMap((capsule) => {
      const [name, ...indexes] = python.HEAPU32.subarray(
        api.PyCapsule_GetPointer(capsule, kind) >>> 2,
      ).slice(0, 3);
      return python.UTF8ToString(name) === EXCEPTION ? [] : indexes.filter(Boolean);
    })
    .map((index) => tableOf(python, index));
}

/**
 * The span of one table. Each row of its index holds the address of the row's characters, and the
 * first and last byte that the row covers.
 */
function tableOf({ HEAPU8, HEAPU32 }: Emscripten, index: number) {
  const rows = Array.from({ length: ROWS }, (_, row) => index + row * BYTES.row)
    .filter((row) => HEAPU32[row >>> 2])
    .map((row) => {
      const [start, first, last] = [HEAPU32[row >>> 2], HEAPU8[row + 4], HEAPU8[row + 5]];
      return { start, end: start + (last - first + 1) * BYTES.character };
    });
  if (rows.some(({ start }, row) => row && start !== rows[row - 1].end)) {
    throw new Error("The codecs' tables are not laid out as expected.");
  }
  return { start: rows[0].start, end: rows[rows.length - 1].end };
}
