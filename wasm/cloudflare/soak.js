// Sends the built Worker 100,000 small requests, or as many as the argument says, and prints a line for each tenth.
// It fails on a wrong answer, or if Go holds much more at the end than it did after the second tenth.
import assert from "node:assert/strict";
import { lot, robots, trappedLot } from "../../web/test/support/samples.js";
import { startProbed } from "./probed.js";

const tenth = Math.ceil(Number(process.argv[2] ?? 100_000) / 10);
const callers = 20;
const boards = [
  [lot, "solved"],
  [trappedLot, "unsolvable"],
  ["1 2 3 4 5 6 x 7 8", "solved"],
  [robots, "crash"],
  ["not a board", "invalid"],
];

const worker = await startProbed();
let sent = 0;

async function callUntil(total) {
  while (sent < total) {
    const [board, status] = boards[sent++ % boards.length];
    assert.equal((await worker.solve(board)).status, status);
  }
}

try {
  console.log("requests\tms each\tMiB\treferences\ttimers");
  const history = [];
  for (let part = 1; part <= 10; part++) {
    const start = performance.now();
    await Promise.all(Array.from({ length: callers }, () => callUntil(part * tenth)));
    const each = (performance.now() - start) / tenth;
    const held = await worker.held();
    history.push(held);
    console.log([sent, each.toFixed(2), (held.memory / 2 ** 20).toFixed(2), held.references, held.timers].join("\t"));
  }
  const [early, last] = [history[1], history[9]];
  assert.equal(last.starts, 1, "Go was started again.");
  assert.ok(last.memory < 1.5 * early.memory && last.references < 1.5 * early.references, "Go holds ever more.");
} finally {
  await worker.stop();
}
