// Shares text through a handheld's share sheet, or else the clipboard, or else a dialog to copy
// from.

import { showToCopy } from "./components/copy.tsx";
import { say, withoutIsolates } from "./messages.ts";

export async function share(said: string, report: (message: string) => void) {
  if (!(hasShareSheet() && (await offerSheet(withoutIsolates(said))))) await copy(said, report);
}

export async function copy(said: string, report: (message: string) => void) {
  const text = withoutIsolates(said);
  try {
    await navigator.clipboard.writeText(text);
    report(say("share-copied"));
  } catch {
    showToCopy(text);
  }
}

/** Resolves to whether the text was copied. If not, it is left selected for the player to copy. */
export async function copyField(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    // The old way still works on plain HTTP, and in a frame that is denied the clipboard.
    return document.execCommand("copy");
  }
}

/**
 * Only phones and tablets use the share sheet. A desktop's often has no Copy, and Windows tablets
 * have the desktop's sheet.
 */
export function hasShareSheet() {
  const handheld = matchMedia("(pointer: coarse)").matches;
  return "share" in navigator && handheld && !navigator.userAgent.includes("Windows");
}

/** Resolves to whether the player saw the sheet, even if they then closed it. */
async function offerSheet(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}
