// The service worker, which keeps a copy of the site for when there is no network.
//
// Everything but index.html lies in a folder that is named for its contents, so a page never mixes
// two releases. index.html comes from the network if it can, so a new release arrives at once.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// web/build fills in these two.
const FOLDER = "RELEASE";
const FILE_NAMES = "FILES".split(" ");

/** Other copies of the site on this origin have caches of their own. */
const CACHE_PREFIX = `so_long ${worker.registration.scope} `;
const CACHE_NAME = CACHE_PREFIX + FOLDER;
/** The release before this one stays too, as a tab that is still open may need its worker. */
const RELEASES_KEPT = 2;
/** How long a bad connection may hold up the page before the copy is shown. */
const PATIENCE_MS = 2000;

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = new URL(request.url);
  const path = address.origin + address.pathname;
  const { scope } = worker.registration;
  const isPage = path === scope || path === `${scope}index.html`;
  event.respondWith(isPage ? newestPage() : keptFile(request));
});

async function keepRelease() {
  const cache = await caches.open(CACHE_NAME);
  const files = FILE_NAMES.map((name) => `${FOLDER}/${name}`);
  await cache.addAll([new Request("./", { cache: "no-cache" }), ...files]);
  await worker.skipWaiting();
}

async function dropOldReleases() {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME);
  for (const name of older.reverse().slice(RELEASES_KEPT - 1)) {
    await caches.delete(name);
  }
  await worker.clients.claim();
}

async function newestPage() {
  const kept = await caches.match("./", { cacheName: CACHE_NAME });
  if (!kept) {
    return fetch("./");
  }
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch("./", { cache: "no-cache", signal });
    return response.ok ? response : kept;
  } catch {
    return kept;
  }
}

/** @param {Request} request */
async function keptFile(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}
