export function fromBase64(base64: string) {
  if ("fromBase64" in Uint8Array) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new globalThis.Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
