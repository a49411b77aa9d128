// The page's instant questions, which a copy of the module on this thread answers.

import { DIED } from "./messages.js";
/** @import { Bridge, InstantName } from "./pool/bridge.js" */
import { startGo } from "./pool/instance.js";

/**
 * @param {import("./pool/pool.js").Pool} pool
 * @returns {Questions}
 */
export function createQuestions(pool) {
  /** @type {Bridge | undefined} */
  let bridge;
  /** @type {{source: Source, moves: Move[]}} The puzzle that Go has open, and the moves that it has played. */
  let game = { source: { text: "" }, moves: [] };

  /**
   * If Go dies of a question, the answer is a refusal and the next question gets a new copy.
   * @type {(name: InstantName, subject: unknown, options?: Options) => any}
   */
  function ask(name, subject, options) {
    try {
      bridge ??= startGo(/** @type {WebAssembly.Module} */ (pool.module()), pool.memory, () => {}).bridge;
      const answer = bridge[name](subject, options); // Undefined if Go has exited.
      if (answer) return answer;
    } catch (error) {
      console.warn(error);
    }
    bridge = undefined;
    return { error: { message: DIED } };
  }

  /** @type {Questions["open"]} */
  function open(source) {
    const none = { index: 0, count: 1, more: false, faulty: [0], format: "", firstLine: 0, lastLine: 0 };
    const reading = { ...none, ...ask("open", source, source.options) };
    game = { source: { ...source, index: reading.index, line: 0 }, moves: [] };
    return reading;
  }

  /** @type {Questions["after"]} */
  function after(moves) {
    if (!bridge) open(game.source);
    let kept = 0;
    while (kept < moves.length && moves[kept] === game.moves[kept]) kept++;
    const snapshot = ask("play", { kept, moves: moves.slice(kept) });
    game.moves = "error" in snapshot ? moves.slice(0, kept) : moves;
    return snapshot;
  }

  /** @type {Questions["write"]} */
  function write(moves) {
    if (!bridge) open(game.source);
    return ask("write", moves);
  }

  return {
    open,
    after,
    write,
    readAll: (text, options, most) => ask("readAll", { text, most }, options),
    draw: (layout) => ask("draw", layout),
    decode: (bytes) => ask("decode", bytes),
  };
}
