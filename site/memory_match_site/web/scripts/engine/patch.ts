// Puts back what the build held back from the runtime.

const SIZES_BYTES = 12;

/**
 * Returns Pyodide's own module, byte for byte. The patch is a series of records. Each has how many
 * bytes to keep, to drop and to insert, and then the bytes to insert.
 */
export function applyPatch(lean: Uint8Array<ArrayBuffer>, patch: Uint8Array<ArrayBuffer>) {
  const whole = new Uint8Array(lean.length + patch.length);
  const sizes = new DataView(patch.buffer, patch.byteOffset);
  let [from, to, at] = [0, 0, 0];
  const add = (bytes: Uint8Array) => {
    whole.set(bytes, to);
    to += bytes.length;
  };
  while (at < patch.length) {
    const [keep, drop, insert] = [0, 4, 8].map((field) => sizes.getUint32(at + field, true));
    add(lean.subarray(from, from + keep));
    from += keep + drop;
    at += SIZES_BYTES + insert;
    add(patch.subarray(at - insert, at));
  }
  add(lean.subarray(from));
  return whole.subarray(0, to);
}
