// The Worker's entry. Requests in one isolate share 128 MB, and each gets its own copy of the Go module.
// So Go starts only once the body is here: it then runs to its answer without waiting for anything,
// and no two searches are ever alive at once.
import go from "./build/worker.mjs";

/** More than main.go accepts, so that it can tell when a body is too long. */
const mostGathered = 256 << 10;

/**
 * Waits for the body, and returns a stream that has it ready. What is too long is read and dropped:
 * left unread, it would break the connection, and with it the next request.
 *
 * @param {ReadableStream<Uint8Array> | null} body
 */
async function gather(body) {
  /** @type {Uint8Array[]} */
  const chunks = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    if (size < mostGathered) chunks.push(chunk);
    size += chunk.length;
  }
  return ReadableStream.from(chunks);
}

export default {
  /**
   * @param {Request} request
   * @param {object} env
   * @param {object} context
   */
  async fetch({ url, method, body }, env, context) {
    const request = { url, method, headers: new Headers(), body: await gather(body) };
    if (new URL(url).pathname !== "/solve") return new Response("Not found\n", { status: 404 });
    return go.fetch(request, env, context);
  },
};
