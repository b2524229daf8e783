// Rewrites the address. Browsers ration that: WebKit throws after 100 times in 10 seconds, and
// Chromium ignores the call after 200.

import { courseApi } from "./scorm.ts";

const RETRY_MILLISECONDS = 500;
let retry = 0;

/**
 * Never throws. If the browser refuses, the latest address is written as soon as it allows.
 * @param state Plain JSON.
 */
export function replaceAddress(state: object, address: string) {
  if (courseApi) return;
  clearTimeout(retry);
  if (tryToReplace(state, address)) return;
  const stale = location.href;
  retry = window.setTimeout(() => {
    // An address that the player has gone to since must not be written over.
    if (location.href === stale) replaceAddress(state, address);
  }, RETRY_MILLISECONDS);
}

function tryToReplace(state: object, address: string) {
  try {
    history.replaceState(state, "", address);
  } catch {
    return false;
  }
  const sameState = JSON.stringify(history.state) === JSON.stringify(state);
  return sameState && location.href === new URL(address, location.href).href;
}
