// Files in and out, all on the device.

import { html } from "./dom.js";
import { say } from "./messages.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", { href, download: name }).click();
  // Some browsers read the blob only after asking where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {HTMLInputElement} input
 * @param {(files: File[]) => unknown} use
 */
export function onFiles(input, use) {
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) use(files);
  });
}

/**
 * Why a file is too large to read, if it is.
 * @param {File} file
 * @param {number} megabytes
 */
export function sizeProblem({ name, size }, megabytes) {
  return size > megabytes * 1e6 ? say("refusal-file-too-large", { name, max: megabytes }) : "";
}
