// Downloads files and reads picked ones. Nothing leaves the device.

import { html } from "./dom.ts";
import { withoutIsolates } from "./messages.ts";

export function download(name: string, content: Blob) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: withoutIsolates(name) }).click();
  // Some browsers read the blob only after asking where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function onFiles(input: HTMLInputElement, use: (files: File[]) => unknown) {
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) use(files);
  });
}
