// Serves the app from a cache, one release at a time. `seal.js` fills in RELEASE and FILES.
//
// A new release takes over as soon as all of it is stored. Pages that are already open still load their late files,
// so each page and worker is pinned to the release that it started with, which is kept until the last of them closes.

/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const RELEASE = "";
/** The address of each file, with the hash of its content. @type {Record<string, string>} */
const FILES = {};

const SCOPE = worker.registration.scope;
// Copies of the app in other folders of this origin have caches of their own.
const PREFIX = `plyboard ${SCOPE} `;
const CURRENT = PREFIX + RELEASE;

const releases = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** A pin is an empty entry in a release's cache. @param {string} client */
const pinAddress = (client) => `${SCOPE}pinned/${client}`;

/** @param {string} client @param {string} release */
async function pin(client, release) {
  // Where storage is full, the page must still open.
  await (await caches.open(release)).put(pinAddress(client), new Response()).catch(() => {});
}

/** @param {string} client */
async function releaseOf(client) {
  for (const cacheName of await releases()) {
    if (await caches.match(pinAddress(client), { cacheName })) return cacheName;
  }
  return CURRENT;
}

const openClients = () => worker.clients.matchAll({ type: "all" });

async function dropUnusedReleases() {
  const stored = await releases();
  const used = [CURRENT, ...(await Promise.all((await openClients()).map(({ id }) => releaseOf(id))))];
  if (worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(stored.filter((name) => !used.includes(name)).map((name) => caches.delete(name)));
}

/** Stores every file or none: one that is missing, or is another release's, fails the whole. */
async function install() {
  const requests = Object.entries(FILES).map(
    ([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(CURRENT)).addAll(requests);
  await worker.skipWaiting();
}

async function activate() {
  await worker.clients.claim();
  for (const { id } of await openClients()) await pin(id, await releaseOf(id));
  await dropUnusedReleases();
}

/** @param {FetchEvent} event @param {string} file */
async function respond({ request, clientId, resultingClientId }, file) {
  const cacheName = request.mode === "navigate" ? CURRENT : await releaseOf(clientId);
  if (resultingClientId) await pin(resultingClientId, cacheName);
  return (await caches.match(file, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const file = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const opensPage = event.request.mode === "navigate";
  if (event.request.method !== "GET" || !file.startsWith(SCOPE) || (opensPage && file !== SCOPE)) return;
  event.respondWith(respond(event, file));
  // Once the new page is there, the one that it replaced has gone.
  if (opensPage) event.waitUntil(worker.clients.get(event.resultingClientId).then(dropUnusedReleases));
});
