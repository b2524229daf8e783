// localStorage, which reaches the disk late. It holds only hints that may be lost freely.

/** Sites share an origin on Pages, and folders share one on disk, so names carry our path. */
export const PREFIX = `memory-match:${location.pathname.replace(/[^/]*$/, "")}:`;

/** @type {string | undefined} */
let written;

/** What a bare address will open, as a link. */
export function readLaunchHint() {
  try {
    return localStorage.getItem(`${PREFIX}launch`) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} link */
export function writeLaunchHint(link) {
  if (link === written) return;
  written = link;
  try {
    localStorage.setItem(`${PREFIX}launch`, link);
  } catch {
    // Without it, the first paint guesses.
  }
}
