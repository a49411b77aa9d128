/**
 * Reverses wasm/bundle/pack.go.
 *
 * @param {import("./bridge.js").PackedModule} packed
 * @returns {Promise<Uint8Array<ArrayBuffer>>} The module's bytes.
 */
export async function unpack(packed) {
  const unzipped = new Response(fromBase64(packed.gzip)).body?.pipeThrough(new DecompressionStream("gzip"));
  return unsort(new Uint8Array(await new Response(unzipped).arrayBuffer()), packed);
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
 * @param {import("./bridge.js").PackedModule} packed
 */
function unsort(sorted, { operands, opcodes, starts }) {
  const module = sorted.slice();
  // Where each group's next byte is. The opcodes come first, so 0 can stand for a group that has not been met.
  const next = new Int32Array(1 << 16);
  for (let from = 0, to = 0, group = 0, used = 0; from < opcodes; from++) {
    const opcode = sorted[from];
    module[to++] = opcode;
    group = (opcode << 8) | (group >> 8);
    for (let left = operands[opcode]; left > 0; ) {
      next[group] ||= starts[used++];
      const byte = sorted[next[group]++];
      module[to++] = byte;
      if (!(byte & 0x80)) left--;
    }
  }
  return module;
}
