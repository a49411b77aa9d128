"use strict";

/** The worker does one job at a time: a new one drops the last, whose outcome is then ignored. */
const Tasks = (() => {
  const { state } = Store;
  /** A job that ends sooner than this never shows as running, so that easy boards do not flicker. */
  const PATIENCE_MS = 200;
  const IDLE = { task: null, busy: false, paused: false };

  /** Ends the job early. It still hands in the best that it has. */
  function stop() {
    state.task?.controller.abort();
  }

  function drop() {
    stop();
    Store.update(IDLE);
  }

  /** Suspends the job with all that it has learnt, or lets it go on. @param {boolean} paused */
  function pause(paused) {
    Valet.engine.pause(paused, state.task?.controller.signal);
    Store.update({ paused });
  }

  /** @type {(kind: string) => boolean} */
  const busyWith = (kind) => state.busy && !state.paused && state.task?.kind === kind;

  /**
   * A job that is asked for while the solver loads waits for it.
   * @template T
   * @param {string} kind
   * @param {(signal: AbortSignal) => Promise<T>} work
   * @param {(outcome: T, stopped: boolean) => void} finish
   * @returns {Promise<boolean>} whether the solver lived
   */
  async function run(kind, work, finish) {
    drop();
    const task = { kind, controller: new AbortController() };
    const { signal } = task.controller;
    Store.update({ task });
    setTimeout(() => state.task === task && Store.update({ busy: true }), PATIENCE_MS);
    try {
      if (!state.reading) await Loading.done;
      const outcome = await work(signal);
      if (state.task === task) finish(outcome, signal.aborted);
      return true;
    } catch (death) {
      Notices.warn(death);
      return false;
    } finally {
      if (state.task === task) Store.update(IDLE);
    }
  }

  return { run, stop, drop, pause, busyWith };
})();
