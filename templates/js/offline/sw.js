// The service worker. Pages come from the network when it answers, so a release shows at the next visit.
// Each page names its assets by hash, so old and new files cannot mix.
// Each language has a service worker of its own, so a player caches only the one that they use.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The base path is in the name, since several sites may share an origin.
const CACHE_PREFIX = `numberchain:${RELEASE.base}:`;
const CACHE = CACHE_PREFIX + RELEASE.id;
const HASHED = /(assets\/[\w-]+|custom)-[0-9a-f]{10}\.\w+/;
const HASHED_CODE = /(assets\/[\w-]+|custom)-[0-9a-f]{10}\.(js|css)/g;
const NOT_FOUND = `${RELEASE.base}404.html`;

/** How long to wait on a poor connection before using a cached page, in milliseconds. */
const NETWORK_TIMEOUT = 2000;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));

/**
 * Looks in older releases too, for the tabs that are still running them.
 * @param {string} path
 */
async function cachedAsset(path) {
  for (const cacheName of await ownCaches()) {
    const response = await caches.match(path, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

/** @param {string} path */
const isPage = (path) => path.endsWith("/") || path.endsWith(".html");

/**
 * A network's sign-in page, or a host's catch-all, must not be cached as an asset.
 * @param {string} path
 * @param {Response} response
 */
const isExpected = (path, response) =>
  (response.ok || (path === NOT_FOUND && response.status === 404)) &&
  (isPage(path) || !response.headers.get("content-type")?.includes("html"));

/** @param {string} path */
async function download(path) {
  const response = await fetch(path, { cache: "reload" });
  if (!isExpected(path, response)) throw new Error(`${path} gave ${response.status}`);
  // A copy, since a response that was redirected cannot answer a navigation.
  return new Response(await response.blob(), response);
}

/** @param {string} path */
async function downloadPage(path) {
  const response = await download(path);
  const named = isPage(path) ? ((await response.clone().text()).match(HASHED_CODE) ?? []) : [];
  // A host in mid-deploy may give another release's page. Failing makes the browser try again later.
  if (named.some((asset) => !RELEASE.assets.some((ours) => ours.endsWith(asset))))
    throw new Error(`${path} is from another release`);
  return response;
}

async function install() {
  const files = await Promise.all([
    ...RELEASE.pages.map(async (path) => ({ path, response: await downloadPage(path) })),
    ...RELEASE.assets.map(async (path) => ({ path, response: (await cachedAsset(path)) ?? (await download(path)) })),
  ]);
  // After a rollback this cache is there already, and must become the newest again.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
  await worker.skipWaiting();
}

/**
 * Drops older releases once a fresh page is the only one open.
 * @param {string} clientId
 */
async function deleteOldCaches(clientId) {
  await worker.clients.get(clientId);
  const windows = await worker.clients.matchAll();
  if (windows.some((client) => client.id !== clientId)) return;
  // Caches are listed oldest first. One after ours belongs to a release that is installing.
  const names = await ownCaches();
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

/**
 * The cached page that can stand in for an address. No day's page is cached: the home page plays any day.
 * @param {string} path
 */
function fallbackPage(path) {
  const page = path.replace(/index\.html$/, "").replace(/(?<=\/)puzzle\/[\d-]+\/?$|(?<=\/archive\/)\d+\/?$/, "");
  return RELEASE.pages.includes(`${page}/`) ? `${page}/` : page;
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function networkFirst(request, path) {
  const cache = await caches.open(CACHE);
  const cached = await cache.match(fallbackPage(path), { ignoreVary: true });
  // Checked with the host, since a page from the browser's cache may name assets that are gone.
  const fresh = fetch(request, { cache: "no-cache" });
  // A slow answer is worth waiting for here, since the address may well exist.
  if (!cached) return fresh.catch(async () => (await cache.match(NOT_FOUND, { ignoreVary: true })) ?? Response.error());
  return Promise.race([
    fresh.then((response) => (response.status >= 500 ? cached : response)).catch(() => cached),
    new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT, cached)),
  ]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname: path } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || !path.startsWith(RELEASE.root)) return;
  if (HASHED.test(path) && !RELEASE.pages.includes(path)) {
    event.respondWith(cachedAsset(path).then((cached) => cached ?? fetch(request)));
  } else if (request.mode === "navigate") {
    event.respondWith(networkFirst(request, path));
    event.waitUntil(deleteOldCaches(event.resultingClientId));
  } else if (RELEASE.pages.includes(path)) {
    event.respondWith(networkFirst(request, path));
  }
});
