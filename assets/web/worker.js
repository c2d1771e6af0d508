// Keeps one release's files, so that the game starts with no network. The release builder puts the
// release's name and its files' hashes in front of this text.

/* global release, files */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies of the game under other paths of a site share its caches.
const cachePrefix = `quartet ${worker.registration.scope} `;
const cacheName = cachePrefix + release;

/** A file that is from another release fails its hash. Then nothing is kept, and the next visit tries again. */
async function keepFiles() {
  const unused = "DecompressionStream" in worker ? "quartet.wasm" : "quartet.wasm.gz";
  const wanted = Object.entries(files).filter(([name]) => name !== unused);
  const requests = wanted.map(([name, integrity]) => new Request(name === "./" ? name : `${name}?${release}`, { integrity, cache: "no-cache" }));
  await (await caches.open(cacheName)).addAll(requests);
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = request.mode === "navigate" ? request.url.replace(/index\.html(?=$|[?#])/, "") : request;
  return (await caches.match(address, { cacheName, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
// A page asks for the new release before it has loaded any of the old one's game.
worker.addEventListener("message", () => worker.skipWaiting());
