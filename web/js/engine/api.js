// The public calls, as docs/javascript.md describes them. Go checks their arguments. This file refuses only what
// could not be sent to Go.

import { NEVER_BEGAN, unsearched } from "./messages.js";
/** @import { Pool } from "./pool/pool.js" */
import { generateSet, solveBatch } from "./pool/batches.js";

/**
 * Splits a caller's options into a copy for the workers, and the controls that stay here.
 *
 * @param {Record<string, unknown>} texts The arguments that must be strings, by name.
 * @param {Options & Controls} [given]
 * @returns {{options: Options, controls: Controls} | Refusal}
 */
function split(texts, given) {
  const wrong = Object.keys(texts).find((name) => typeof texts[name] !== "string");
  if (wrong) return refuse(`The ${wrong} must be a string.`);
  if (typeof (given ?? {}) !== "object") return refuse('The options must be an object, such as {metric: "slides"}.');
  const { signal, onProgress, ...rest } = given ?? {};
  if (signal != null && !(signal instanceof AbortSignal)) return refuse("The option signal must be an AbortSignal.");
  if (onProgress != null && typeof onProgress !== "function")
    return refuse("The option onProgress must be a function.");
  const options = copyOf(rest);
  if (!options) return refuse("Each option must be a string, a number, true or false.");
  return { options, controls: { signal, onProgress } };
}

/** @type {(message: string) => Refusal} */
const refuse = (message) => ({ error: { message } });

/** @type {<T>(value: T) => T | undefined} Nothing if the value cannot be sent to a worker. */
function copyOf(value) {
  try {
    return structuredClone(value);
  } catch {}
}

/** @type {(signal: AbortSignal | undefined, event: Promise<unknown>) => Promise<unknown>} */
const unlessAborted = (signal, event) =>
  new Promise((resolve) => {
    if (signal?.aborted) return resolve(undefined);
    signal?.addEventListener("abort", resolve);
    event.then(resolve).then(() => signal?.removeEventListener("abort", resolve));
  });

/**
 * @param {() => Pool} startPool Not called before the first search, so that an import alone costs little.
 * @returns {Api}
 */
export function createApi(startPool) {
  /** @type {Pool | undefined} */
  let started;
  const pool = () => (started ??= startPool());
  /** @type {Promise<unknown>} Each batch takes all the cores, so batches take turns. */
  let earlierBatches = Promise.resolve();

  return {
    async solve(board, given) {
      const request = split({ board }, given);
      if ("error" in request) return { status: "invalid", ...request };
      const { options, controls } = request;
      return (await pool().run("solve", () => ({ name: "solve", subject: board, options }), controls)) ?? unsearched();
    },

    async solveAll(board, given) {
      const request = split({ board }, given);
      if ("error" in request) return [{ status: "invalid", ...request }];
      const { options, controls } = request;
      const turn = unlessAborted(controls.signal, earlierBatches);
      const batch = turn.then(() => solveBatch(pool(), board, options, controls));
      earlierBatches = Promise.allSettled([earlierBatches, batch]).then(() => {});
      const results = await batch;
      return results.length > 0 ? results : [unsearched()];
    },

    async check(board, answer, given) {
      const request = split({ board, answer }, given);
      /** @type {(refusal: Refusal) => Verdict} */
      const invalid = ({ error }) => ({ status: "invalid", message: error.message, error });
      if ("error" in request) return invalid(request);
      const { options, controls } = request;
      const subject = { board, answer };
      const verdict = await pool().run("check", () => ({ name: "check", subject, options }), controls);
      if (!verdict) return { status: "undecided", message: NEVER_BEGAN.error.message };
      return "message" in verdict ? verdict : invalid(verdict);
    },

    async generate(wanted, given) {
      /** @type {string[]} */
      const puzzles = [];
      const request = split({}, given);
      if ("error" in request) return { puzzles, ...request };
      const recipe = copyOf(wanted ?? {});
      if (typeof recipe !== "object")
        return { puzzles, ...refuse("The recipe must be an object, such as {slides: 20}.") };
      recipe.seed ??= Math.floor(Math.random() * 2 ** 32);
      const onResults = (/** @type {string[]} */ texts) => puzzles.push(...texts);
      const { error } = await generateSet(pool(), recipe, request.options, { ...request.controls, onResults });
      return error ? { puzzles, error } : { puzzles };
    },
  };
}
