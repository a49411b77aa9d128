// What the engine says when Go has not answered.

export const CANNOT_START =
  "The solver could not start. It needs a browser from 2024 or later, with WebAssembly and workers allowed.";
export const DIED = "The solver stopped unexpectedly, perhaps for lack of memory. Try again, and it will start afresh.";

/** @type {Refusal} */
export const NEVER_BEGAN = { error: { message: "Stopped before the search began." } };

/** @type {Refusal} */
export const STOPPED_SET = { error: { message: "Stopped before all the puzzles were made." } };

/** @returns {Result} */
export const unsearched = () => ({ status: "undecided", text: "", reason: NEVER_BEGAN.error.message });
