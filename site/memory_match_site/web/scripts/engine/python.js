// Starts Pyodide's CPython and calls it through the C API. Skipping `loadPyodide` skips its
// JavaScript bridge, which imports asyncio and much else that passing one string does not need.

/**
 * @typedef {object} Emscripten
 * @property {{mkdirTree(path: string): void, writeFile(path: string, data: Uint8Array): void,
 *   readFile(path: string): Uint8Array}} FS
 * @property {Record<string, string>} ENV
 * @property {Uint8Array} HEAPU8
 * @property {Uint32Array} HEAPU32
 * @property {() => boolean} isIncomplete Whether it has ever reached a function that it lacks.
 * @property {number} [_Py_NoSiteFlag]
 * @property {() => void} _PyGC_Disable
 * @property {() => void} _PyGC_Enable
 * @property {number} _Py_Version
 * @property {(size: number) => number} _malloc
 * @property {(pointer: number) => void} _free
 * @property {(pointer: number) => string} UTF8ToString
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(source: number) => number} _PyRun_SimpleString
 * @property {(installSignals: number) => void} _Py_InitializeEx
 * @property {(text: number, size: number) => number} _PyUnicode_FromStringAndSize
 * @property {(text: number) => number} _PyUnicode_AsUTF8
 * @property {(name: number) => number} _PyImport_Import
 * @property {(owner: number, name: number) => number} _PyObject_GetAttr
 * @property {(callable: number, argument: number) => number} _PyObject_CallOneArg
 * @property {(object: number) => void} _Py_DecRef
 * @property {(object: number) => number} _PyObject_Repr
 * @property {() => number} _PyErr_GetRaisedException
 * @property {(exception: number) => void} _PyErr_DisplayException
 */
/** @typedef {(settings: object) => Promise<Emscripten>} CreateModule */

/** Only the bridge calls this import, so a function that the build held back can call it too. */
export const ALARM = "Jsv_GetError_import";

/** The lean runtime has reached a function that it lacks, and is of no more use. */
export class HeldBackError extends Error {
  message = "The lean runtime lacks a function.";
}

/**
 * @param {CreateModule} createModule The default export of `pyodide.asm.mjs`.
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Promise<Uint8Array>} library A zip of Python modules.
 * @returns {Promise<{python: Emscripten, exports: WebAssembly.Exports}>}
 */
export async function startPython(createModule, wasm, library) {
  let incomplete = false;
  const alarm = () => {
    incomplete = true;
    throw new HeldBackError();
  };
  /** @type {WebAssembly.Exports} */
  let exports = {};
  /** @type {Emscripten} */
  const python = await new Promise((resolve, reject) => {
    createModule({
      noInitialRun: true,
      API: { config: {}, runtimeEnv: {} },
      preRun: [
        (/** @type {Emscripten} */ module) =>
          Object.assign(module.ENV, { PYTHONHOME: "/", PYTHONUTF8: "1", PYTHONHASHSEED: "0" }),
      ],
      /**
       * @param {WebAssembly.Imports} imports
       * @param {(instance: WebAssembly.Instance, module: WebAssembly.Module) => void} done
       */
      instantiateWasm(imports, done) {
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
  const version = python.HEAPU32[python._Py_Version >>> 2];
  const [major, minor] = [version >>> 24, (version >>> 16) & 0xff];
  python.FS.mkdirTree(`/lib/python${major}.${minor}/lib-dynload`);
  python.FS.writeFile(`/lib/python${major}${minor}.zip`, await library);
  // Nothing is installed, so `site` would only import a dozen modules to find that out.
  if (python._Py_NoSiteFlag) python.HEAPU32[python._Py_NoSiteFlag >>> 2] = 1;
  python._Py_InitializeEx(0);
  return { python: Object.assign(python, { isIncomplete: () => incomplete }), exports };
}

/**
 * The loader compiles a wrapper for each function that has no address yet, and nearly all of those
 * are OpenGL's, which the engine never calls. They get an address that would trap.
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Imports} imports
 */
function skipOpenGl(module, imports) {
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    if (from !== "GOT.func" || !name.startsWith("emscripten_gl")) continue;
    Object.assign(imports[from][name], { value: 2 ** 31 - 1 });
  }
}

/**
 * Make the engine, and return its entry point. No Python object but the engine outlives a call.
 * @param {Emscripten} python
 * @param {string} site
 * @returns {(request: string) => string}
 */
export function startEngine(python, site) {
  // Importing makes no garbage worth looking for.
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

/**
 * Lend `use` a Python string, and return the Python object that it returns.
 * @param {Emscripten} python
 * @param {string} text
 * @param {(text: number) => number} use
 */
function withText(python, text, use) {
  const bytes = new TextEncoder().encode(text);
  const buffer = python._malloc(bytes.length);
  // Writing at address 0 would overwrite Python itself.
  if (!buffer) throw new Error("The engine is out of memory.");
  python.HEAPU8.set(bytes, buffer);
  const object = python._PyUnicode_FromStringAndSize(buffer, bytes.length);
  python._free(buffer);
  const result = object && use(object);
  python._Py_DecRef(object);
  return checked(python, result);
}

/**
 * The C API returns 0 for an exception, which must be cleared before the next call.
 * @param {Emscripten} python
 * @param {number} result
 */
function checked(python, result) {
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
