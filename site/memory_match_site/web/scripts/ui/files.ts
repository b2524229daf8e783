// Downloads a file. Nothing leaves the device.

import { html } from "./dom.ts";
import { withoutIsolates } from "./messages.ts";

export function download(name: string, content: Blob) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: withoutIsolates(name) }).click();
  // Some browsers read the blob only after asking where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
