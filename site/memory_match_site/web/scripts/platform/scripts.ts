// Loads classic scripts, which work from disk where modules and fetch do not.

/** A wrong reply may have been cached, so each new try for one of these has a new address. */
const failed = new Set<string>();

/** @returns What the script has put in `document.currentScript.gives`. */
export async function loadScript<Given>(path: string): Promise<Given> {
  const src = failed.has(path) ? `${path}?${Date.now()}` : path;
  const script = Object.assign(document.createElement("script"), { src, gives: undefined });
  await new Promise((ended) => {
    script.onload = script.onerror = ended;
    document.head.append(script);
  });
  script.remove();
  // A Wi-Fi sign-in page loads like any script, and so does a file that was cut short.
  if (script.gives !== undefined) return script.gives;
  failed.add(path);
  throw new Error(`Could not load ${path}.`);
}
