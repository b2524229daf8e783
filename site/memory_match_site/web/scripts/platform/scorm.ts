// Finds the course site that has launched this package, if any.

import { pageData } from "./page-data.ts";

/** SCORM 1.2's. Each call answers with text, such as "true". */
export interface Api {
  LMSInitialize: (empty: "") => string;
  LMSGetValue: (name: string) => string;
  LMSSetValue: (name: string, value: string) => string;
  LMSCommit: (empty: "") => string;
  LMSFinish: (empty: "") => string;
}

/** In a package, the link to the game that it opens on. */
export const packageLink = pageData.package;

/**
 * Pupils share computers. So in a course nothing is kept on the device, read from it, or put in the
 * address: the course site holds each pupil's game.
 */
export const courseApi = packageLink === undefined ? undefined : findApi(window);

/** Looks in each frame around this one, and then in and around any window that opened them. */
function findApi(start: Window): Api | undefined {
  // A set's loop takes in what is added on the way, and nothing twice.
  const windows = new Set([start]);
  for (const each of windows) {
    try {
      const api = Reflect.get(each, "API");
      if (api?.LMSInitialize) return api;
    } catch {
      // Another origin's frame cannot be read, but the ones beyond it may be ours.
    }
    if (each.parent) windows.add(each.parent);
    if (each.opener) windows.add(each.opener);
  }
  return undefined;
}
