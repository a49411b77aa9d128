// A worker's whole program. It runs the searches that the pool sends, one at a time, in a copy of the module that
// lasts, so that tables are built once.

/** @import { FromWorker, PackedModule, SearchCall, ToWorker, WorkerHooks } from "./bridge.js" */
import { startGo } from "./instance.js";
import { unpack } from "./unpack.js";

/** @param {Pick<Worker, "postMessage" | "addEventListener">} port Leads to the pool. */
export function serve(port) {
  /** @type {ReturnType<typeof startGo>} */
  let go;
  let memory = "";
  let running = new AbortController();
  let resume = () => {};
  /** @type {WorkerHooks} */
  const hooks = { limit: 0 };

  /** @param {FromWorker} message */
  const send = (message) => port.postMessage(message);
  const die = () => send({ type: "died" });
  const usage = () => ({ bytes: go.memory.buffer.byteLength, limit: hooks.limit });

  /** A paused search keeps all that it has learnt. @param {boolean} paused */
  function pause(paused) {
    resume();
    hooks.paused = undefined;
    if (!paused) return;
    hooks.paused = new Promise((resolve) => {
      resume = resolve;
    });
  }

  /** @param {WebAssembly.Module | PackedModule} module */
  async function start(module) {
    if ("gzip" in module) {
      send({ type: "unpacking" });
      module = await WebAssembly.compile(await unpack(module));
      send({ type: "compiled", module });
    }
    go = startGo(module, memory, die);
  }

  /** @param {SearchCall} call */
  async function search({ name, subject, options }) {
    running = new AbortController();
    /** @type {Result | undefined} */
    let sent;
    /** @param {Progress} progress An answer may have thousands of moves, so each is sent only once. */
    const onProgress = ({ best, ...progress }) => {
      const improved = best !== sent;
      send({ type: "progress", usage: usage(), progress, improved, best: improved ? best : undefined });
      sent = best;
    };
    const settings = {
      ...options,
      memory: options?.memory === "" ? memory : (options?.memory ?? memory),
      signal: running.signal,
      onProgress,
    };
    const answer = await go.bridge[name](subject, settings, hooks);
    send({ type: "answer", usage: usage(), answer });
  }

  port.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    die();
  });
  port.addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
    if (data.type === "start") {
      memory = data.memory;
      start(data.module);
    } else if (data.type === "search") search(data.call);
    else if (data.type === "stop") running.abort();
    pause(data.type === "pause");
  });
}
