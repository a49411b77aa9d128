// Batches of puzzles to solve, and sets to generate. Each is cut into tasks for all the cores, and gives what one
// worker would have given, in the same order.

/** @import { Pool } from "./pool.js" */
import { STOPPED_SET } from "../messages.js";

/** A job that is over sooner than this is not worth a second worker. */
const SPREAD_AFTER_MS = 100;
/** A part of a batch should take about this long, and have no more puzzles than this. */
const PART_MS = 30;
const LARGEST_PART = 1024;

/**
 * Keeps a task going on each core, and yields their answers in the order in which they were started. Only the task
 * whose answer is next reports its progress. Leaving the loop stops the others.
 *
 * @template Answer
 * @param {number} cores
 * @param {Controls} controls
 * @param {(controls: Controls) => Promise<Answer> | undefined} startNext Gives nothing when there are no more tasks.
 * @returns {AsyncGenerator<Answer>}
 */
async function* inOrder(cores, { signal, onProgress }, startNext) {
  const stop = new AbortController();
  const abort = () => stop.abort();
  /** @type {Promise<Answer>[]} */
  const answers = [];

  /** Starts a task, and another when that ends. */
  function keepBusy() {
    if (stop.signal.aborted) return;
    /** @type {Promise<Answer> | undefined} */
    const answer = startNext({ signal: stop.signal, onProgress: (now) => answer === answers[0] && onProgress?.(now) });
    if (answer) answers.push(answer);
    answer?.then(keepBusy, () => {}); // A rejection is thrown when its turn comes.
  }

  if (signal?.aborted) return;
  signal?.addEventListener("abort", abort);
  keepBusy();
  const timer = setTimeout(() => {
    for (let busy = 1; busy < cores; busy++) keepBusy();
  }, SPREAD_AFTER_MS);
  try {
    while (answers.length > 0) {
      yield await answers[0];
      answers.shift();
    }
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
    abort();
  }
}

/**
 * Solves the puzzles of a text. Every worker reads the whole text, and solves only the parts that it is given. It keeps
 * its place in one text, so batches must not overlap.
 *
 * @param {Pool} pool
 * @param {string} text
 * @param {Options} options
 * @param {Controls} controls
 */
export async function solveBatch(pool, text, options, controls) {
  /** The threads that have the text, which may be too long to send with every part. */
  const readers = new WeakSet();
  let [next, size, ended] = [0, 1, false];

  /** @param {Controls} controls */
  async function solvePart(controls) {
    const [from, count, began] = [next, size, performance.now()];
    next += count;
    /** @param {object} thread */
    const callFor = (thread) => {
      const subject = { from, count, text: readers.has(thread) ? undefined : text };
      readers.add(thread);
      return /** @type {const} */ ({ name: "solvePart", subject, options });
    };
    /** @type {string | Result | undefined} Results as JSON, or one result if the options are refused. */
    const answer = await pool.run(readers, callFor, controls);
    /** @type {Result[]} */
    const results = typeof answer === "string" ? JSON.parse(answer) : answer ? [answer] : [];
    const last = results.length < count || typeof answer !== "string";
    ended ||= last;
    size = Math.ceil(Math.min((count * PART_MS) / (performance.now() - began), 2 * count, LARGEST_PART));
    return { results, last };
  }

  /** @type {Result[][]} */
  const parts = [];
  for await (const { results, last } of inOrder(pool.cores, controls, (own) => (ended ? undefined : solvePart(own)))) {
    parts.push(results);
    if (last || controls.signal?.aborted) break;
  }
  return parts.flat();
}

/**
 * Makes the set that Go's GenerateSet would. An attempt depends on how many puzzles came before it, so those that run
 * ahead assume that none is a repeat, and are begun again after one.
 *
 * @param {Pool} pool
 * @param {Recipe} recipe
 * @param {Options} options
 * @param {Controls & {onResults(texts: string[]): void}} controls
 * @returns {Promise<Partial<Refusal>>}
 */
export async function generateSet(pool, recipe, options, controls) {
  const count = Math.max(Number(recipe.count) || 1, 1); // Go refuses a bad one at the first attempt.
  /** @type {Set<string>} */
  const made = new Set();
  let [number, repeats] = [0, 0];

  while (made.size < count) {
    if (controls.signal?.aborted) return STOPPED_SET;
    let ahead = { number, made: made.size, repeats };
    /** @type {(controls: Controls) => Promise<string | Refusal | undefined> | undefined} */
    const startNext = (own) => {
      const subject = { recipe, ...ahead };
      if (ahead.made >= count) return;
      ahead = { number: ahead.number + 1, made: ahead.made + 1, repeats: 0 };
      return pool.run(made, () => ({ name: "generate", subject, options }), own);
    };
    for await (const text of inOrder(pool.cores, controls, startNext)) {
      if (typeof text !== "string") return text && !controls.signal?.aborted ? text : STOPPED_SET;
      number++;
      repeats = made.has(text) ? repeats + 1 : 0;
      if (repeats > 0) break;
      made.add(text);
      controls.onResults([text]);
    }
  }
  return {};
}
