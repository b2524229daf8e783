// Python calls the methods and operators of its built-in types through pointers, so following direct
// calls finds none of them. They are listed here by asking the running interpreter.

import type { Emscripten } from "../web/scripts/engine/python.ts";

/** The modules whose functions the engine calculates with. */
const MODULES = ["builtins", "math", "unicodedata", "binascii", "_operator", "_functools"];
/** These are large, and the engine needs no more of them than the rehearsal runs. */
const LEFT_OUT = {
  functions: ["compile", "eval", "exec", "input", "lookup"],
  /** Prefixes of the types' names. */
  types: [
    ...["_contextvars.", "_io.", "ast.", "typing.", "unicodedata.", "weakref."],
    ...["collections.deque", "collections.OrderedDict", "datetime.datetime"],
    ...["bytearray", "code", "complex", "Frame", "hamt", "memoryview"],
  ],
};
/** The numbers are from CPython's `typeslots.h`. */
const SLOTS = { count: 82, methods: 64, getters: 73 };
/** Offsets and sizes in CPython's structures, in words of four bytes. */
const WORDS = { typeName: 3, moduleMethods: 8, method: 4, getter: 5 };

/** Returns the indexes of the built-in functions. `python` must be the whole runtime. */
export function builtInFunctions(python: Emscripten, exports: WebAssembly.Exports): number[] {
  const api = exports as Record<string, (...args: number[]) => number>;
  const word: (address: number, words: number) => number = (address, words) =>
    python.HEAPU32[(address >>> 2) + words];
  /** Reads an array of `PyMethodDef` or `PyGetSetDef`. Each begins with a name and a function. */
  const functions: (address: number, size: number) => number[] = (address, size) => {
    if (!address || !word(address, 0)) return [];
    const others = functions(address + size * 4, size);
    const name = python.UTF8ToString(word(address, 0));
    return LEFT_OUT.functions.includes(name) ? others : [word(address, 1), ...others];
  };
  const ofTypes = allTypes(python, exports).flatMap((type) => {
    const name = python.UTF8ToString(word(type, WORDS.typeName));
    if (LEFT_OUT.types.some((beginning) => name.startsWith(beginning))) return [];
    return [
      ...Array.from({ length: SLOTS.count }, (_, slot) => api.PyType_GetSlot(type, slot + 1)),
      ...functions(api.PyType_GetSlot(type, SLOTS.methods), WORDS.method),
      ...functions(api.PyType_GetSlot(type, SLOTS.getters), WORDS.getter),
    ];
  });
  const ofModules = MODULES.flatMap((name) => {
    const module = api.PyImport_ImportModule(python.stringToNewUTF8(name));
    return functions(word(api.PyModule_GetDef(module), WORDS.moduleMethods), WORDS.method);
  });
  // A function pointer is a position in this table, and the `name` of the function found there is
  // its index in the module. A slot may also point to data, which lies beyond the table's end.
  const table = exports.__indirect_function_table as WebAssembly.Table;
  return [...ofTypes, ...ofModules]
    .filter((pointer) => pointer < table.length && table.get(pointer))
    .map((pointer) => Number(table.get(pointer).name));
}

function allTypes(python: Emscripten, exports: WebAssembly.Exports) {
  const api = exports as Record<string, (...args: number[]) => number>;
  const { PyType_Type, PyBaseObject_Type } = exports as Record<string, WebAssembly.Global>;
  const name = python.stringToNewUTF8("__subclasses__");
  const subclasses = api.PyObject_GetAttrString(PyType_Type.value, name);
  const types = new Set<number>([PyBaseObject_Type.value]);
  for (const type of types) {
    const list = api.PyObject_CallOneArg(subclasses, type);
    for (let at = 0; at < api.PyList_Size(list); at++) types.add(api.PyList_GetItem(list, at));
  }
  return [...types];
}
