import { goRuntime } from "./built/runtime.js";

/**
 * Starts one copy of the Go module, and returns the calls that it registers and its memory.
 *
 * @param {WebAssembly.Module} module
 * @param {string} limit The most memory that it should take, such as "512MiB".
 * @param {() => void} onExit Called if Go ends, which only a panic or a lack of memory makes it do.
 */
export function startGo(module, limit, onExit) {
  const bridge = /** @type {import("./bridge.js").Bridge} */ ({});
  // Go gets a global object of its own, so that it adds nothing to the page that includes Valet.
  const forRuntime = { crypto, performance, TextEncoder, TextDecoder, Object, Array, Uint8Array, Date };
  const go = new (goRuntime({ ...forRuntime, JSON, MessageChannel, Promise, String, valetBridge: bridge }))();
  // Without a limit the collector lets the heap reach twice what a search holds, and wasm never gives memory back.
  go.env = { GOMEMLIMIT: limit };
  go.exit = onExit;
  const instance = new WebAssembly.Instance(module, go.importObject);
  go.run(instance);
  return { bridge, memory: /** @type {WebAssembly.Memory} */ (instance.exports.mem) };
}
