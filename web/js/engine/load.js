// How the page gets the engine. That comes in a script of its own, which is most of the download, so a hosted
// page is usable before it arrives. This is the only module of engine/ that the page imports.

/**
 * @param {(done: number, total: number) => void} onProgress Counts the parts of a hosted solver as they arrive.
 * @returns {Promise<Engine>} Rejects with an Error fit to show.
 */
export async function loadEngine(onProgress) {
  const parts = document.querySelector("meta[name=solver]")?.getAttribute("content")?.split(" ");
  if (parts) await download(parts, onProgress).catch(() => {});
  else await included();
  const engine = globalThis.Valet?.engine;
  if (!engine) {
    throw new Error(
      parts
        ? "The solver could not be downloaded. Check your connection and reload; what you have pasted is kept."
        : "The solver has not been built. Run ./build.sh in Valet's folder, then reload this page.",
    );
  }
  await engine.ready;
  keepOffline().catch(() => {}); // Where that is not allowed, the site merely needs the network.
  return engine;
}

/**
 * A worker cannot start while this thread is busy. From disk, where the engine is only a moment away, the page waits
 * for this, and then starts while the worker unpacks.
 */
export async function engineUnderWay() {
  if (location.protocol !== "file:") return;
  await included();
  await globalThis.Valet?.engine?.underWay;
}

/** Waits for valet.js, which the page includes with `async`, to run or to fail. */
async function included() {
  if (globalThis.Valet?.engine || document.readyState === "complete") return;
  await new Promise((resolve) => addEventListener("load", resolve));
}

/**
 * The parts are asked for only now, so that they do not hold up the page. They come as scripts, which are all that
 * its policy allows.
 *
 * @param {string[]} parts
 * @param {(done: number, total: number) => void} onProgress
 */
function download(parts, onProgress) {
  const arrivals = parts.map(async (src, i) => {
    await new Promise((onload, onerror) =>
      document.head.append(Object.assign(document.createElement("script"), { src, async: false, onload, onerror })),
    );
    onProgress(i + 1, parts.length);
  });
  return Promise.all(arrivals);
}

/** A hosted site asks app/offline.js to keep it. */
async function keepOffline() {
  if (!document.querySelector("link[rel=manifest]")) return;
  await navigator.serviceWorker.register("offline.js");
  (await navigator.serviceWorker.ready).active?.postMessage(location.pathname);
}
