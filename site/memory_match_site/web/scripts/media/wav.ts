// Writes samples as a 16-bit mono WAV file, with no metadata.

const HEADER_BYTES = 44;

/** Each sample is a number from -1 to 1. */
export function toWav(samples: Float32Array, rate: number) {
  const size = 2 * samples.length;
  const file = new DataView(new ArrayBuffer(HEADER_BYTES + size));
  const bytes = new Uint8Array(file.buffer);
  for (const [at, tag] of Object.entries({ 0: "RIFF", 8: "WAVEfmt ", 36: "data" })) {
    bytes.set(new TextEncoder().encode(tag), Number(at));
  }
  file.setUint32(4, HEADER_BYTES - 8 + size, true);
  file.setUint32(16, 16, true); // The length of the format, which follows.
  file.setUint16(20, 1, true); // PCM
  file.setUint16(22, 1, true); // Channels
  file.setUint32(24, rate, true);
  file.setUint32(28, 2 * rate, true); // Bytes a second
  file.setUint16(32, 2, true); // Bytes a sample
  file.setUint16(34, 16, true); // Bits a sample
  file.setUint32(40, size, true);
  samples.forEach((sample, index) => {
    const level = Math.round(Math.max(-1, Math.min(1, sample)) * 0x7fff);
    file.setInt16(HEADER_BYTES + 2 * index, level, true);
  });
  return file.buffer;
}
