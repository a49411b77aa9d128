// The pool runs tasks on workers, one task to a worker at a time. Each task belongs to a job.
//
// Time: the first task of every job starts at once, so no job waits for another. Its later tasks wait for a spare core.
//
// Memory: every task may use the whole limit, so that its neighbours cannot change its answer. A worker never gives
// memory back, so when the workers together pass the limit, some are ended: first the idle ones, then those whose task
// is paused or younger than another. Such a task is *evicted*, and starts again when the older ones are done.

import { CANNOT_START, DIED } from "../messages.js";
/** @import { FromWorker, Platform, SearchCall, Task, Thread, ToWorker } from "./bridge.js" */
import { packedModule } from "./built/payload.js";

/** Each worker builds its own tables, so more than a few gain little. */
const MOST_CORES = 4;
/** A running task with less than this part of the limit is never evicted, so that a hint need not wait. */
const SMALL_SHARE = 1 / 16;

/** A promise, with the functions that settle it. */
function deferred() {
  const made = /** @type {{promise: Promise<void>, resolve(): void, reject(cause: unknown): void}} */ ({});
  made.promise = new Promise((resolve, reject) => Object.assign(made, { resolve, reject }));
  return made;
}

/** @typedef {ReturnType<typeof createPool>} Pool */

/** @param {Platform} platform */
export function createPool(platform) {
  const cores = Math.min(platform.cores, MOST_CORES);
  /** @type {Map<unknown, Task[]>} The unfinished tasks of each job, oldest first. */
  const jobs = new Map();
  /** @type {Set<Thread>} */
  const threads = new Set();
  /** @type {WebAssembly.Module | undefined} */
  let module;
  let tasksSoFar = 0;

  // The first worker unpacks the module for all, which leaves this thread to the page.
  const [unpacking, compiled] = [deferred(), deferred()];
  const ready = compiled.promise.catch((cause) => {
    throw new Error(CANNOT_START, { cause });
  });
  /** Resolves once the first worker can go on without this thread, or has failed. `ready` reports a failure. */
  const underWay = Promise.race([unpacking.promise, ready]).catch(() => {});
  try {
    addThread();
  } catch (cause) {
    compiled.reject(cause);
  }

  /** @type {(thread: Thread | undefined, message: ToWorker) => void} */
  const send = (thread, message) => thread?.worker.postMessage(message);

  function addThread() {
    const worker = platform.startWorker(
      (message) => threads.has(thread) && receive(thread, message),
      (message) => threads.has(thread) && onThreadDeath(thread, message),
    );
    /** @type {Thread} */
    const thread = { worker, bytes: 0, limit: 0 };
    threads.add(thread);
    worker.postMessage({ type: "start", module: module ?? packedModule, memory: platform.memory });
    return thread;
  }

  /** @param {Thread} thread */
  function removeThread(thread) {
    thread.worker.terminate();
    threads.delete(thread);
  }

  /** @type {(thread: Thread, message: string) => void} */
  function onThreadDeath(thread, message) {
    removeThread(thread);
    compiled.reject(new Error(message));
    thread.task?.settle(Promise.reject(new Error(message)));
  }

  /** @type {(thread: Thread, message: FromWorker) => void} */
  function receive(thread, message) {
    const { task } = thread;
    if (message.type === "unpacking") return unpacking.resolve();
    if (message.type === "compiled") {
      module = message.module;
      thread.worker.unref?.();
      return compiled.resolve();
    }
    if (message.type === "died" || !task) return onThreadDeath(thread, DIED);
    Object.assign(thread, message.usage);
    if (message.type === "progress") {
      if (message.improved) task.best = message.best;
      fitMemory(thread.limit);
      task.controls.onProgress?.(task.best ? { ...message.progress, best: task.best } : message.progress);
      return;
    }
    Object.assign(task, { thread: undefined, best: undefined, answer: message.answer });
    thread.task = undefined;
    thread.worker.unref?.();
    if (thread.leaving) removeThread(thread);
    fitMemory(thread.limit);
    if (thread.leaving && !task.controls.signal?.aborted) schedule();
    else task.settle(task.answer);
  }

  /** @type {(some: Thread[]) => number} */
  const bytesOf = (some) => some.reduce((sum, { bytes }) => sum + bytes, 0);
  const running = () => [...threads].filter(({ task }) => task && !task.paused);

  /**
   * Ends workers until the rest fit within the largest limit of any task.
   * @param {number} least the limit, if no task's is larger
   */
  function fitMemory(least) {
    const staying = [...threads].filter((thread) => !thread.leaving);
    const limit = Math.max(least, ...staying.map((thread) => (thread.task ? thread.limit : 0)));
    let bytes = bytesOf(staying);
    if (bytes <= limit) return;

    const isLarge = (/** @type {Thread} */ thread) => thread.bytes > limit * SMALL_SHARE;
    const youngestFirst = running().sort((a, b) => Number(b.task?.number) - Number(a.task?.number));
    const expendable = [
      ...staying.filter(({ task }) => !task).sort((a, b) => b.bytes - a.bytes),
      ...staying.filter((thread) => thread.task?.paused && isLarge(thread)),
      ...youngestFirst.filter((thread) => !thread.leaving && isLarge(thread)).slice(0, -1),
    ];
    for (const thread of expendable.slice(0, staying.length - 1)) {
      if (bytes <= limit) break;
      bytes -= thread.bytes;
      evict(thread);
    }
  }

  /**
   * Ends a worker. Its task is stopped first, which keeps the best answer in case the task is aborted before it runs
   * again.
   * @param {Thread} thread
   */
  function evict(thread) {
    if (!thread.task) return removeThread(thread);
    thread.leaving = thread.task.evicted = true;
    send(thread, { type: "stop" });
  }

  /** @type {(task: Task, isFirst: boolean) => boolean} */
  function mayStart(task, isFirst) {
    const others = running();
    if (task.paused) return false;
    if (task.evicted) return others.every((other) => Number(other.task?.number) > task.number);
    if (isFirst) return true;
    return others.length < cores && bytesOf(others) <= Math.max(0, ...others.map(({ limit }) => limit)) / 2;
  }

  function schedule() {
    if (!module) return;
    for (const tasks of jobs.values()) {
      for (const task of tasks) {
        if (task.thread) continue;
        if (!mayStart(task, task === tasks[0])) break;
        const thread = [...threads].find((thread) => !thread.task) ?? addThread();
        [task.thread, thread.task] = [thread, task];
        thread.worker.ref?.();
        send(thread, { type: "search", call: task.callFor(thread) });
      }
    }
  }

  /**
   * Runs a task of a job. It rejects only if the solver cannot start, or dies.
   *
   * @param {unknown} job Any value that the tasks of one job share.
   * @param {(thread: object) => SearchCall} callFor Gives the call to make, once its thread is known.
   * @param {Controls} controls
   * @returns {Promise<any>} Go's answer, or undefined if the task is aborted before it starts.
   */
  function run(job, callFor, controls) {
    const { signal } = controls;
    if (signal?.aborted) return Promise.resolve();
    return new Promise((resolve, reject) => {
      const tasks = jobs.get(job) ?? [];
      const abort = () => (task.thread ? send(task.thread, { type: "stop" }) : settle(task.answer));
      /** @param {unknown} outcome */
      function settle(outcome) {
        signal?.removeEventListener("abort", abort);
        tasks.splice(tasks.indexOf(task), 1);
        if (tasks.length === 0) jobs.delete(job);
        resolve(outcome);
        queueMicrotask(schedule); // Not at once: the same signal may be about to abort the next task.
      }
      /** @type {Task} */
      const task = { number: tasksSoFar++, callFor, controls, settle };
      tasks.push(task);
      jobs.set(job, tasks);
      signal?.addEventListener("abort", abort);
      ready.then(schedule).catch(reject);
    });
  }

  /** @type {(job: unknown, paused: boolean) => void} */
  function pause(job, paused) {
    for (const task of jobs.get(job) ?? []) {
      if (task.controls.signal?.aborted) continue;
      task.paused = paused;
      if (!task.thread?.leaving) send(task.thread, { type: paused ? "pause" : "resume" });
    }
    schedule();
  }

  return { underWay, ready, cores, memory: platform.memory, module: () => module, run, pause };
}
