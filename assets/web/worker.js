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
  await caches.delete(cacheName); // a release that is put back must count as the newest
  await (await caches.open(cacheName)).addAll(requests);
  await worker.skipWaiting();
}

/**
 * Lists the caches that hold a whole release, oldest first. A cache is filled in one step, so its page vouches for the rest.
 * @returns {Promise<string[]>}
 */
async function wholeReleases() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  const pages = await Promise.all(ours.map((name) => caches.match("./", { cacheName: name, ignoreVary: true })));
  return ours.filter((_, i) => pages[i]);
}

/** The release before this one stays, since a page of it may still be loading. */
async function dropOldReleases() {
  const [names, whole] = [await caches.keys(), await wholeReleases()];
  const previous = whole[whole.indexOf(cacheName) - 1];
  const older = names.slice(0, Math.max(0, names.indexOf(cacheName)));
  await Promise.all(older.filter((name) => name.startsWith(cachePrefix) && name !== previous).map((name) => caches.delete(name)));
}

/**
 * A visit gets the newest release, and a page gets the release that its addresses name. So it does not
 * matter which release's worker answers, or when the browser swaps them.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const isVisit = request.mode === "navigate";
  const address = isVisit ? request.url.replace(/index\.html(?=$|[?#])/, "") : request.url;
  const named = isVisit ? "" : new URL(address).search.slice(1);
  const source = named ? cachePrefix + named : ((await wholeReleases()).at(-1) ?? cacheName);
  return (await caches.match(address, { cacheName: source, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

/**
 * Anything else, such as a request for a room, is left to the browser.
 * @param {Request} request
 * @returns {boolean}
 */
function isForAFile(request) {
  const scope = worker.registration.scope;
  return request.method === "GET" && request.url.startsWith(scope) && !/^rooms($|[/?])/.test(request.url.slice(scope.length));
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (event) => {
  if (isForAFile(event.request)) event.respondWith(answer(event.request));
});
