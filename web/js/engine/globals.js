// engine/ is the solver as JavaScript sees it. The Go module runs in several copies: one on this thread for instant
// questions, and the others in a pool of workers for searches. The folder uses nothing else of the page.
//
// This module is where valet.js begins. It defines `solve` and `solveAll` for everyone, and `Valet.engine` for the
// page.

import { createApi } from "./api.js";
import { NEVER_BEGAN, unsearched } from "./messages.js";
import { generateSet } from "./pool/batches.js";
import { browser } from "./pool/browser.js";
import { createPool } from "./pool/pool.js";
import { createQuestions } from "./questions.js";

const pool = createPool(browser());
const { solve, solveAll } = createApi(() => pool);

/**
 * Each search of the page is a job of its own, so none waits for another. Its signal is the key of the job.
 * @type {(name: import("./pool/bridge.js").SearchName, subject: Record<string, any>, controls?: Controls) => Promise<any>}
 */
const search = (name, subject, controls = {}) =>
  pool.run(controls.signal ?? {}, () => ({ name, subject, options: subject.options }), controls);

/** @type {Engine} */
const engine = {
  underWay: pool.underWay,
  ready: pool.ready,
  ...createQuestions(pool),
  solve: async (position, controls) => (await search("solveFrom", position, controls)) ?? unsearched(),
  check: async (written, answer, controls) =>
    (await search("checkAll", { ...written, answer }, controls)) ?? NEVER_BEGAN,
  checkOne: async (source, answer, controls) =>
    (await search("checkOne", { ...source, answer }, controls)) ?? NEVER_BEGAN,
  firstSlip: async (source, game, controls) =>
    (await search("firstSlip", { ...source, game }, controls)) ?? NEVER_BEGAN,
  harder: async (source, controls) => (await search("harder", source, controls)) ?? NEVER_BEGAN,
  readPicture: async (pixels, controls) => (await search("readPicture", pixels, controls)) ?? NEVER_BEGAN,
  generate: (recipe, options, controls) => generateSet(pool, recipe, options, controls),
  pause: (pausing, signal) => pool.pause(signal, pausing),
};

Object.assign(globalThis, { solve, solveAll, Valet: { ...globalThis.Valet, engine } });
