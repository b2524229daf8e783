// Edits a WebAssembly module, to record which functions run or to hold some back. No function's
// index ever changes.

export type Span = { start: number; end: number };
/** What to put in a span's place. */
type Edit = Span & { bytes: number[] };
/**
 * `head` spans the section's size and item count. The items run from there to the section's `end`.
 */
type Section = Span & { head: Span; count: number };
type Module = ReturnType<typeof parse>;

const SECTIONS: Record<number, string> = { 6: "global", 7: "export", 10: "code" };
const KINDS = { function: 0, global: 3 };
const [UNREACHABLE, END, CALL, GLOBAL_SET, I32_CONST, I32] = [0x00, 0x0b, 0x10, 0x24, 0x41, 0x7f];
const MUTABLE = 1;

/** A module in which the export `ran N` becomes 1 once function body N has run. */
export function withMarks({ wasm, sections, imports, bodies }: Module) {
  const first = imports.filter(({ kind }) => kind === KINDS.global).length + sections.global.count;
  const append: (section: Section, item: (body: number) => number[]) => Edit[] = (
    section,
    item,
  ) => {
    const bytes = bodies.flatMap((_, body) => item(body));
    return resized(section, [{ start: section.end, end: section.end, bytes }], bodies.length);
  };
  const marks = bodies.flatMap(({ start, content, code, end }, body) => {
    const bytes = [I32_CONST, 1, GLOBAL_SET, ...leb(first + body)];
    return [
      { start, end: content, bytes: leb(end - content + bytes.length) },
      { start: code, end: code, bytes },
    ];
  });
  return apply(wasm, [
    ...append(sections.global, () => [I32, MUTABLE, I32_CONST, 0, END]),
    ...append(sections.export, (n) => [...name(`ran ${n}`), KINDS.global, ...leb(first + n)]),
    ...resized(sections.code, marks, 0),
  ]).edited;
}

/** These function bodies, and every one that they can reach by direct calls. */
export function withCallees({ bodies }: Module, roots: number[]) {
  const reached = new Set(roots);
  for (const body of reached) for (const callee of bodies[body].callees) reached.add(callee);
  return reached;
}

/** Returns the lean module, and the patch with which `applyPatch` restores the original exactly. */
export function split(
  module: Module,
  {
    keepsBody,
    keepsExport,
    blanked,
    alarm,
  }: {
    keepsBody: (body: number) => boolean;
    /** This is only asked about exported functions. */
    keepsExport: (name: string) => boolean;
    /** Addresses in memory that are to start as zeros. */
    blanked: Span[];
    /** The name of an import with no parameters. A held-back function calls it, and then traps. */
    alarm: string;
  },
) {
  const { wasm, sections, imports, exports, bodies, segments } = module;
  const functions = imports.filter(({ kind }) => kind === KINDS.function).map(({ name }) => name);
  if (!functions.includes(alarm)) throw new Error(`The runtime does not import ${alarm}.`);
  const stub = [0, CALL, ...leb(functions.indexOf(alarm)), UNREACHABLE, END];
  const stubs = bodies
    .filter((_, body) => !keepsBody(body))
    .map(({ start, end }) => ({ start, end, bytes: [stub.length, ...stub] }));
  // The loader links a module's imports to its own exports.
  const linked = new Set(imports.map(({ name }) => name));
  const dropped = exports
    .filter(({ kind, name }) => kind === KINDS.function && !linked.has(name) && !keepsExport(name))
    .map(({ start, end }) => ({ start, end, bytes: [] }));
  const zeros = segments
    .flatMap(({ start, end, address }) =>
      blanked.map((span) => ({
        start: Math.max(start, start + span.start - address),
        end: Math.min(end, start + span.end - address),
      })),
    )
    .filter(({ start, end }) => start < end)
    .sort((one, other) => one.start - other.start)
    .map(({ start, end }) => ({ start, end, bytes: Array(end - start).fill(0) }));
  return apply(wasm, [
    ...resized(sections.export, dropped, -dropped.length),
    ...resized(sections.code, stubs, 0),
    ...zeros,
  ]);
}

/**
 * Where each part of a module is. Function bodies are numbered from 0, after the `imported` ones.
 */
export function parse(
  wasm: Uint8Array,
  { BinaryReader, BinaryReaderState: State, OperatorCode }: typeof import("wasmparser"),
) {
  const sections: Record<string, Section> = {};
  const imports: { name: string; kind: number }[] = [];
  const exports: (Span & { name: string; kind: number; body: number })[] = [];
  const bodies: (Span & { content: number; code: number; callees: number[] })[] = [];
  const segments: (Span & { address: number })[] = [];
  const decoder = new TextDecoder();
  const reader = new BinaryReader();
  reader.setData(new Uint8Array(wasm).buffer, 0, wasm.length);
  // The reader only reports where an item ends, so `start` is where the previous item ended.
  let [start, imported, address] = [0, 0, 0];
  for (let before = 0; reader.read(); before = reader.position) {
    const { state, position: end } = reader;
    // biome-ignore lint/suspicious/noExplicitAny: Its type depends on the state.
    const result: any = reader.result;
    if (state === State.ERROR) throw reader.error;
    if (state === State.BEGIN_SECTION) {
      const [size, count] = [readLeb(wasm, before + 1), readLeb(wasm, end)];
      const head = { start: before + 1, end: count.end };
      const section = { head, start: head.start, end: end + size.value, count: count.value };
      if (result.id in SECTIONS) sections[SECTIONS[result.id]] = section;
      start = head.end;
    } else if (state === State.IMPORT_SECTION_ENTRY) {
      imports.push({ name: decoder.decode(result.field), kind: result.kind });
      if (result.kind === KINDS.function) imported += 1;
    } else if (state === State.EXPORT_SECTION_ENTRY) {
      const { field, kind, index } = result;
      exports.push({ start, end, name: decoder.decode(field), kind, body: index - imported });
      start = end;
    } else if (state === State.BEGIN_FUNCTION_BODY) {
      const { value: size, end: content } = readLeb(wasm, start);
      bodies.push({ start, content, code: end, end: content + size, callees: [] });
      start = content + size;
    } else if (state === State.CODE_OPERATOR) {
      const calls = result.code === OperatorCode.call || result.code === OperatorCode.return_call;
      const callee = result.funcIndex - imported;
      if (calls && callee >= 0) bodies[bodies.length - 1].callees.push(callee);
    } else if (state === State.OFFSET_EXPRESSION_OPERATOR && result.code !== END) {
      address = result.literal;
    } else if (state === State.DATA_SECTION_ENTRY_BODY) {
      segments.push({ start: end - result.data.length, end, address });
    }
  }
  return { wasm, sections, imports, imported, exports, bodies, segments };
}

/**
 * Puts an edit that corrects a section's size and count before its other edits, which add `added`
 * items.
 */
function resized({ head, end, count }: Section, edits: Edit[], added: number): Edit[] {
  const growth = edits.reduce((sum, edit) => sum + edit.bytes.length - (edit.end - edit.start), 0);
  const counted = leb(count + added);
  const size = counted.length + (end - head.end) + growth;
  return [{ ...head, bytes: [...leb(size), ...counted] }, ...edits];
}

/** The edits must be in order of position. */
function apply(wasm: Uint8Array, edits: Edit[]) {
  const [edited, patch] = [[], []] as Uint8Array[][];
  let at = 0;
  for (const { start, end, bytes } of edits) {
    edited.push(wasm.subarray(at, start), Uint8Array.from(bytes));
    const sizes = Uint32Array.of(start - at, bytes.length, end - start);
    patch.push(new Uint8Array(sizes.buffer), wasm.subarray(start, end));
    at = end;
  }
  return { edited: Buffer.concat([...edited, wasm.subarray(at)]), patch: Buffer.concat(patch) };
}

function leb(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...leb(value >>> 7)];
}

function readLeb(wasm: Uint8Array, at: number): { value: number; end: number } {
  if (wasm[at] < 128) return { value: wasm[at], end: at + 1 };
  const { value, end } = readLeb(wasm, at + 1);
  return { value: value * 128 + (wasm[at] % 128), end };
}

function name(text: string) {
  return [...leb(text.length), ...Buffer.from(text)];
}
