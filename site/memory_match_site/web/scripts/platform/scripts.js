// Loads classic scripts, which work from disk where modules and fetch do not.

import { pageData } from "./page-data.js";

/**
 * @typedef {object} Libraries What the entry points of these names give.
 * @property {Pick<typeof import("uqr"), "encode">} qr
 * @property {Pick<typeof import("fflate"), "zipSync">} zip
 */

/**
 * @param {string} path
 * @returns {Promise<any>} What the script has put in `document.currentScript.gives`.
 */
export async function loadScript(path) {
  const script = Object.assign(document.createElement("script"), { src: path, gives: undefined });
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error(`Could not load ${path}.`));
    document.head.append(script);
  }).finally(() => script.remove());
  // A Wi-Fi sign-in page loads like any script, and so does a file that was cut short.
  if (script.gives === undefined) throw new Error(`Something else came in place of ${path}.`);
  return script.gives;
}

/**
 * For what only teachers need, so that no player's start waits for it.
 * @template {keyof Libraries} Name
 * @param {Name} name
 * @returns {Promise<Libraries[Name]>}
 */
export function loadLibrary(name) {
  return loadScript(pageData.libraries[name]);
}
