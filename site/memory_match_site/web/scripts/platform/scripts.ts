// Loads classic scripts, which work from disk where modules and fetch do not.

/** The paths that have failed. A wrong reply may be cached, so each retry uses a new address. */
const failed = new Set<string>();

/** Resolves to what the script has put in `document.currentScript.gives`. */
export async function loadScript<Given>(path: string): Promise<Given> {
  const src = failed.has(path) ? `${path}?${Date.now()}` : path;
  const script = Object.assign(document.createElement("script"), { src, gives: undefined });
  await new Promise((ended) => {
    script.onload = script.onerror = ended;
    document.head.append(script);
  });
  script.remove();
  // Check what the script gave, because a Wi-Fi sign-in page or a truncated file also fires "load".
  if (script.gives !== undefined) return script.gives;
  failed.add(path);
  throw new Error(`Could not load ${path}.`);
}
