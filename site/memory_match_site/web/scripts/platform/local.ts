// localStorage, which reaches the disk late. It holds only hints that may be lost freely.

import { courseApi, packageLink } from "./scorm.ts";

// In a course, each visit has a name of its own, so that it hears no other tab and finds nothing.
const PLACE = courseApi ? Math.random() : location.pathname.replace(/[^/]*$/, "");
/** Sites share an origin on Pages, and folders share one on disk, so names carry our path. */
export const PREFIX = `memory-match:${PLACE}:`;

let written: string | undefined;

/** What a bare address will open, as a link. */
export function readLaunchHint() {
  return packageLink ?? readHint("launch");
}

export function writeLaunchHint(link: string) {
  if (link === written || packageLink !== undefined) return;
  written = link;
  writeHint("launch", link);
}

export function readHint(name: "launch" | "language") {
  try {
    return localStorage.getItem(PREFIX + name) ?? "";
  } catch {
    return "";
  }
}

export function writeHint(name: "launch" | "language", text: string) {
  try {
    localStorage.setItem(PREFIX + name, text);
  } catch {
    // Without it, the first paint guesses.
  }
}
