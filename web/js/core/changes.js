// core/ holds what a place is made of: its document, history, answers and jobs. It may use ui/, the engine and the
// table of puzzles.

// Whatever changes a place calls `changed`. Every panel then draws itself from the place on show.

/** @type {(() => unknown)[]} */
const watchers = [];
let due = false;

/** Watchers run when the caller is done, so they never see half a change. */
export function changed() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    for (const watcher of watchers) watcher();
  });
}

/** Runs a function soon, and again after every change. @param {() => unknown} watcher */
export function watch(watcher) {
  watchers.push(watcher);
  changed();
}

/**
 * Wraps a function so that it runs only when its arguments differ from the last call's. Documents and their parts are
 * replaced and never changed in place, so this is how costly work is skipped.
 * @template {unknown[]} Inputs
 * @template Output
 * @param {(...inputs: Inputs) => Output} work
 * @returns {(...inputs: [...Inputs, ...unknown[]]) => Output} which may be given more arguments, only to be compared
 */
export function memo(work) {
  /** @type {{inputs: unknown[], output: Output} | undefined} */
  let last;
  return (...inputs) => {
    if (!last || inputs.some((input, i) => input !== last?.inputs[i])) {
      last = { inputs, output: work(.../** @type {Inputs} */ (/** @type {unknown} */ (inputs))) };
    }
    return last.output;
  };
}
