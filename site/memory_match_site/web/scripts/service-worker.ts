// Serves one whole release from its own cache. The build puts `RELEASE` above this script.

declare const RELEASE: {
  version: string;
  /** The integrity hash of each path. */
  files: Record<string, string>;
  /** For each page, the path of a gzipped copy of its exact bytes. */
  copies: Record<string, string>;
};

const { version, files, copies } = RELEASE;
const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
// Other sites may share this origin. The space ends the scope, so a nested site cannot match.
const OURS = `memory-match ${scope} `;
const CURRENT = OURS + version;
const HOME = "index.html";

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, "") || HOME;
  // Hosts also answer /odds for /odds.html, and some send every visitor there.
  const file = [path, `${path}.html`].find((name) => Object.hasOwn(files, name));
  if (file || isAsset(path)) event.respondWith(respond(file ?? path, event));
});

/** An asset is named after its content, so any cached copy is the right one. */
function isAsset(path: string) {
  return path.startsWith("assets/");
}

/** The install fails if any file fails or is from another release, and the old release stays. */
async function install() {
  await fill();
  // An open page can still load its own release's files, which `activate` keeps.
  await worker.skipWaiting();
}

async function fill() {
  const cache = await caches.open(CURRENT);
  const add = async (path: string) => {
    if (await cache.match(path)) return;
    const reused = isAsset(path) && (await cached(path));
    await cache.put(path, reused || (await download(path)));
  };
  const addPage = async (path: string) => {
    const copy = await cache.match(copies[path]);
    if (!copy) throw new Error(`The copy of ${path} is gone.`);
    const page = new Response(copy.body?.pipeThrough(new DecompressionStream("gzip")));
    await cache.put(path, plain(page, "text/html; charset=utf-8"));
  };
  const others = Object.keys(files).filter((path) => !copies[path]);
  await Promise.all(others.map(add));
  for (const path of Object.keys(copies)) if (path !== HOME) await addPage(path);
  // The home page is stored last, so that it marks a cache as complete.
  await addPage(HOME);
}

async function download(path: string) {
  const integrity = files[path];
  // The HTTP cache may hold an outdated page, but an asset is named by its content and can be
  // reused.
  const response = await fetch(path, {
    integrity,
    cache: isAsset(path) ? "default" : "reload",
  }).catch(() => fetch(path, { integrity, cache: "reload" }));
  return plain(response, response.headers.get("Content-Type") ?? "");
}

/** Copies a response to remove any trace of a redirect, which a navigation would refuse. */
function plain(response: Response, type: string) {
  return new Response(response.body, { headers: { "Content-Type": type } });
}

/** Deletes older caches, except the previous release's, which an open page may still be loading. */
async function activate() {
  const names = await ourCaches();
  // Any cache made after ours belongs to an update that is on its way.
  const older = names.slice(0, names.indexOf(CURRENT)).reverse();
  let keptOne = false;
  for (const name of older) {
    if (!keptOne && (await caches.match(HOME, { cacheName: name }))) keptOne = true;
    else await caches.delete(name);
  }
  await worker.clients.claim();
}

async function respond(path: string, event: FetchEvent) {
  const current = await caches.match(path, { cacheName: CURRENT });
  // Another site on this origin may have deleted our cache.
  if (!current && path === HOME) event.waitUntil(fill().catch(() => {}));
  return current || (isAsset(path) && (await cached(path))) || fetch(event.request);
}

async function cached(path: string) {
  for (const cacheName of await ourCaches()) {
    const response = await caches.match(path, { cacheName });
    if (response) return response;
  }
  return undefined;
}

/** The names of this site's caches, oldest first. */
async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(OURS));
}
