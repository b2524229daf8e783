// Loads classic scripts, which work from disk where modules and fetch do not.

import { pageData } from "./page-data.ts";

/** What the entry points of these names give. */
export interface Libraries {
  qr: Pick<typeof import("uqr"), "encode">;
  zip: Pick<typeof import("fflate"), "zipSync">;
}

/** @returns What the script has put in `document.currentScript.gives`. */
export async function loadScript<Given>(path: string): Promise<Given> {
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

/** For what only teachers need, so that no player's start waits for it. */
export function loadLibrary<Name extends keyof Libraries>(name: Name): Promise<Libraries[Name]> {
  return loadScript(pageData.libraries[name]);
}
