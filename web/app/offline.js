// app/ lets the hosted site be added to a home screen and work offline. This is its service worker, which keeps a whole
// release and serves the page from that. It names no file, so it is the same in every release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites may share the origin. */
const NAME = `valet ${scope}`;
const HASHED = /\w+\.[0-9a-f]{12}\.\w+/g;
/** How long a visit waits for the newest release. After that it gets the kept one, and the download goes on. */
const UPDATE_WAIT_MS = 3000;

/** @param {string} address */
const kept = async (address) => (await caches.open(NAME)).match(address);

/** @type {(page?: Response) => Promise<string[]>} */
const filesOf = async (page) => [...new Set((await page?.clone().text())?.match(HASHED))].map((name) => scope + name);

/**
 * Downloads the newest release, and keeps it in place of the last.
 *
 * @param {string} address Of the page.
 * @returns {Promise<Response | undefined>} What the host sent instead of a release, such as a redirect.
 */
async function update(address) {
  // The browser's cache may hold an old page, or a new one whose files never came.
  const page = await fetch(address, { cache: "no-store", redirect: "manual" });
  const files = await filesOf(page);
  if (!page.ok || files.length === 0) return page.status < 500 ? page : undefined;

  // A first visit has just put the files in the browser's cache. Later that could only offer a failed download.
  /** @type {RequestInit} */
  const options = { cache: (await kept(scope)) ? "no-store" : "default" };
  const cache = await caches.open(NAME);
  await Promise.all(files.map(async (file) => (await cache.match(file)) ?? cache.add(new Request(file, options))));
  // Only this step is locked, so a stalled download holds up no later one.
  await navigator.locks.request(NAME, () => replacePage(cache, page, files));
}

/**
 * The page is stored after its files, and old files go after that: whatever fails, a whole release remains.
 * Those of the last page stay until the next visit, since a tab may still be loading them.
 *
 * @param {Cache} cache
 * @param {Response} page
 * @param {string[]} files
 */
async function replacePage(cache, page, files) {
  const held = (await cache.keys()).map(({ url }) => url);
  if (!files.every((file) => held.includes(file))) return; // Another update has come between.
  const wanted = [scope, ...files, ...(await filesOf(await cache.match(scope)))];
  await cache.put(scope, page);
  await Promise.all(held.filter((url) => !wanted.includes(url)).map((url) => cache.delete(url)));
}

/** @param {FetchEvent} event */
async function page(event) {
  if (!(await kept(scope))) return fetch(event.request);
  const updated = update(event.request.url).catch(() => undefined);
  event.waitUntil(updated);
  const late = new Promise((resolve) => setTimeout(resolve, UPDATE_WAIT_MS));
  return (await Promise.race([updated, late])) ?? (await kept(scope)) ?? fetch(event.request);
}

/** @param {Request} request */
const file = async (request) => (await kept(request.url)) ?? fetch(request);

// Every version of this script reads what the others kept, so a new one need not wait for tabs to close.
worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const name = event.request.url.slice(scope.length).split(/[?#]/)[0];
  if (["", "index.html"].includes(name)) event.respondWith(page(event));
  else if (name.match(HASHED)) event.respondWith(file(event.request));
});

// A page sends its address once it has loaded, so keeping the first release never slows a visit.
worker.addEventListener("message", (event) =>
  event.waitUntil(
    kept(scope)
      .then((release) => release ?? update(event.data))
      .catch(() => {}),
  ),
);
