// Starts Pyodide's CPython and calls it through the C API. Skipping `loadPyodide` skips its
// JavaScript bridge, which imports asyncio and much else that passing one string does not need.

export interface Emscripten {
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, data: Uint8Array | string): void;
    readFile(path: string): Uint8Array;
  };
  ENV: Record<string, string>;
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  /** Whether the runtime has ever reached a function that it lacks. */
  isIncomplete: () => boolean;
  _PyImport_FrozenModules: number;
  _Py_NoSiteFlag?: number;
  _PyGC_Disable: () => void;
  _PyGC_Enable: () => void;
  _Py_Version: number;
  _malloc: (size: number) => number;
  _free: (pointer: number) => void;
  UTF8ToString: (pointer: number) => string;
  stringToNewUTF8: (text: string) => number;
  _PyRun_SimpleString: (source: number) => number;
  _Py_InitializeEx: (installSignals: number) => void;
  _PyUnicode_FromStringAndSize: (text: number, size: number) => number;
  _PyUnicode_AsUTF8: (text: number) => number;
  _PyImport_Import: (name: number) => number;
  _PyObject_GetAttr: (owner: number, name: number) => number;
  _PyObject_CallOneArg: (callable: number, argument: number) => number;
  _Py_DecRef: (object: number) => void;
  _PyObject_Repr: (object: number) => number;
  _PyErr_GetRaisedException: () => number;
  _PyErr_DisplayException: (exception: number) => void;
}

export type CreateModule = (settings: object) => Promise<Emscripten>;

/** An import that held-back functions call to raise the alarm. Only the unused bridge needs it. */
export const ALARM = "Jsv_GetError_import";

/** The lean runtime has reached a function that it lacks, and is of no more use. */
export class HeldBackError extends Error {
  message = "The lean runtime lacks a function.";
}

/** The words in CPython's `struct _frozen`: a module's name, code, size and whether it is a package. */
const FROZEN_WORDS = 4;
const NEWLINE = 10;

/**
 * `createModule` is the default export of `pyodide.asm.mjs`. `install` must give Python its
 * modules, some of which it needs in order to start.
 */
export async function startPython(
  createModule: CreateModule,
  wasm: Promise<WebAssembly.Module>,
  install: (python: Emscripten) => Promise<void> | void,
): Promise<{ python: Emscripten; exports: WebAssembly.Exports }> {
  let incomplete = false;
  const alarm = () => {
    incomplete = true;
    throw new HeldBackError();
  };
  let exports: WebAssembly.Exports = {};
  const python: Emscripten = await new Promise((resolve, reject) => {
    createModule({
      noInitialRun: true,
      API: { config: {}, runtimeEnv: {} },
      preRun: [
        (module: Emscripten) =>
          Object.assign(module.ENV, { PYTHONHOME: "/", PYTHONUTF8: "1", PYTHONHASHSEED: "0" }),
      ],
      instantiateWasm(
        imports: WebAssembly.Imports,
        done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
      ) {
        Object.assign(imports.env, { [ALARM]: alarm, JsvError_Check() {} });
        wasm
          .then(async (module) => {
            skipOpenGl(module, imports);
            const instance = await WebAssembly.instantiate(module, imports);
            exports = instance.exports;
            done(instance, module);
          })
          .catch(reject);
      },
    }).then(resolve, reject);
  });
  await install(python);
  // Nothing is installed, so `site` would only import a dozen modules to find that out.
  if (python._Py_NoSiteFlag) python.HEAPU32[python._Py_NoSiteFlag >>> 2] = 1;
  python._Py_InitializeEx(0);
  return { python: Object.assign(python, { isIncomplete: () => incomplete }), exports };
}

/**
 * Adds to CPython's table of frozen modules, which it imports from with no files to search. For
 * each module, `library` has a line with its name, its size and 1 if it is a package, and then its
 * marshalled code.
 */
export function addModules(python: Emscripten, library: Uint8Array) {
  const table: number[] = [];
  const pointer = python._PyImport_FrozenModules >>> 2;
  const earlier = python.HEAPU32[pointer] >>> 2;
  for (let entry = earlier; entry && python.HEAPU32[entry]; entry += FROZEN_WORDS) {
    table.push(...python.HEAPU32.subarray(entry, entry + FROZEN_WORDS));
  }
  const address = copyIn(python, library);
  const decoder = new TextDecoder();
  for (let line = 0; line < library.length; ) {
    const code = library.indexOf(NEWLINE, line) + 1;
    const [name, size, isPackage] = decoder.decode(library.subarray(line, code)).split(" ");
    table.push(python.stringToNewUTF8(name), address + code, Number(size), Number(isPackage));
    line = code + Number(size);
  }
  // An entry with no name ends the table.
  const words = Uint32Array.of(...table, 0, 0, 0, 0);
  const added = copyIn(python, new Uint8Array(words.buffer));
  python.HEAPU32[pointer] = added;
}

/**
 * The loader compiles a wrapper for each function that has no address yet, and nearly all of those
 * are OpenGL's, which the engine never calls. They get an address that would trap.
 */
function skipOpenGl(module: WebAssembly.Module, imports: WebAssembly.Imports) {
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    if (from !== "GOT.func" || !name.startsWith("emscripten_gl")) continue;
    Object.assign(imports[from][name], { value: 2 ** 31 - 1 });
  }
}

/** Make the engine, and return its entry point. No Python object but the engine outlives a call. */
export function startEngine(python: Emscripten, site: string): (request: string) => string {
  // Imports leave little garbage, so collecting during them would only slow the start.
  python._PyGC_Disable();
  const api = withText(python, "memory_match.api.engine", (name) => python._PyImport_Import(name));
  const type = withText(python, "Engine", (name) => python._PyObject_GetAttr(api, name));
  const engine = withText(python, site, (text) => python._PyObject_CallOneArg(type, text));
  python._PyGC_Enable();
  return (request) => {
    const reply = withText(python, request, (text) => python._PyObject_CallOneArg(engine, text));
    try {
      return python.UTF8ToString(checked(python, python._PyUnicode_AsUTF8(reply)));
    } finally {
      python._Py_DecRef(reply);
    }
  };
}

/** Lend `use` a Python string, and return the Python object that it returns. */
function withText(python: Emscripten, text: string, use: (text: number) => number) {
  const bytes = new TextEncoder().encode(text);
  const buffer = copyIn(python, bytes);
  const object = python._PyUnicode_FromStringAndSize(buffer, bytes.length);
  python._free(buffer);
  const result = object && use(object);
  python._Py_DecRef(object);
  return checked(python, result);
}

/** Copies bytes into Python's memory, and returns their address. */
function copyIn(python: Emscripten, bytes: Uint8Array) {
  const address = python._malloc(bytes.length);
  // Writing at address 0 would overwrite Python itself.
  if (!address) throw new Error("The engine is out of memory.");
  python.HEAPU8.set(bytes, address);
  return address;
}

/** The C API returns 0 for an exception, which must be cleared before the next call. */
function checked(python: Emscripten, result: number) {
  // Even if something has caught the alarm's error, no result can be trusted after it.
  if (python.isIncomplete()) throw new HeldBackError();
  if (result) return result;
  const exception = python._PyErr_GetRaisedException();
  python._PyErr_DisplayException(exception);
  const description = python._PyObject_Repr(exception);
  const message = description ? python.UTF8ToString(python._PyUnicode_AsUTF8(description)) : "";
  python._Py_DecRef(description);
  python._Py_DecRef(exception);
  throw new Error(`The engine raised an exception: ${message}`);
}
