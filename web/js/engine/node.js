// The npm package begins here in Node.

import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { createApi } from "./api.js";
import { DIED } from "./messages.js";
import { workerScript } from "./pool/built/payload.js";
import { createPool } from "./pool/pool.js";

/** @type {import("./pool/bridge.js").Platform} */
const node = {
  cores: availableParallelism(),
  memory: "512MiB",
  startWorker(onMessage, onDeath) {
    // The flags of this process, such as --input-type, are not meant for the worker.
    const script = `${workerScript}.serve(require("node:worker_threads").parentPort);`;
    const worker = new Worker(script, { eval: true, execArgv: [] });
    worker.on("message", onMessage);
    worker.on("error", () => onDeath(DIED));
    return worker;
  },
};

export const { solve, solveAll, check, generate } = createApi(() => createPool(node));
