// Hands text to the share sheet, else the clipboard, else the player.

import { openDialog } from "./dialogs.js";
import { find } from "./dom.js";
import { say } from "./messages.js";

/**
 * @param {string} text
 * @param {(message: string) => void} report
 */
export async function share(text, report) {
  try {
    await navigator.share({ text });
    return;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    report(say("share-copied"));
  } catch {
    const field = find("#copy textarea", HTMLTextAreaElement);
    field.value = text;
    openDialog("copy");
    field.focus();
    field.select();
  }
}
