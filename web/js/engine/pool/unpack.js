/**
 * Reverses wasm/bundle/pack.go.
 *
 * @param {import("./bridge.js").PackedModule} packed
 * @returns {Promise<Uint8Array<ArrayBuffer>>} The module's bytes.
 */
export async function unpack({ gzip, operands, starts }) {
  const unzipped = new Response(fromBase64(gzip)).body?.pipeThrough(new DecompressionStream("gzip"));
  return unsort(new Uint8Array(await new Response(unzipped).arrayBuffer()), operands, starts);
}

/** @type {(base64: string) => Uint8Array<ArrayBuffer>} */
function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * Puts each opcode's operands back behind it. What follows the code was never moved.
 *
 * @param {Uint8Array} sorted
 * @param {number[]} operands
 * @param {number[]} starts
 */
function unsort(sorted, operands, starts) {
  const module = sorted.slice();
  const next = Int32Array.from(starts);
  for (let from = 0, to = 0; from < starts[0]; from++) {
    const opcode = sorted[from];
    module[to++] = opcode;
    for (let left = operands[opcode]; left > 0; ) {
      const byte = sorted[next[opcode]++];
      module[to++] = byte;
      if (!(byte & 0x80)) left--;
    }
  }
  return module;
}
