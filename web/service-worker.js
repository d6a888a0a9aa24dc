/**
 * Serves the client's files from one release's cache, so that it opens with no network. The API is
 * left alone. The server puts `RELEASE` in front of this text, so each release is a new worker.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{name: string, files: Record<string, string>}} each file's digest by its path */
const { name: cacheName, files } = Reflect.get(worker, "RELEASE");

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isOurs = origin === location.origin && Object.hasOwn(files, pathname);
  if (isOurs && event.request.method === "GET") event.respondWith(serve(event.request, pathname));
});

/** During a rollout two releases may answer. The digests then fail this, and a later try works. */
async function install() {
  const requests = Object.entries(files).map(
    ([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
  // An open page has all its modules already, so it plays on undisturbed.
  await worker.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter((other) => other !== cacheName);
  await Promise.all(others.map((other) => caches.delete(other)));
  await worker.clients.claim();
}

/** @param {Request} request @param {string} path */
async function serve(request, path) {
  return (await caches.match(path, { cacheName, ignoreVary: true })) ?? fetch(request);
}
