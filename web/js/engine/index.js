// The npm package begins here in a browser or a bundler.

import { createApi } from "./api.js";
import { browser } from "./pool/browser.js";
import { createPool } from "./pool/pool.js";

export const { solve, solveAll, check, generate } = createApi(() => createPool(browser()));
