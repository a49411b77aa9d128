import { warn } from "../ui/notices.js";
import { changed } from "./changes.js";
import { engine, isReady, whenReady } from "./reading.js";

/** A job that ends sooner than this never shows as running, so that easy boards do not flicker. */
const SLOW_MS = 200;

/** What a place has asked of the engine, by name. Jobs run side by side, and only one of the same name ends another. */
export class Jobs {
  /** @type {Map<string, Job>} */
  running = new Map();

  /**
   * Starts a job, as soon as the engine is ready.
   * @template Outcome
   * @param {string} name
   * @param {{work(signal: AbortSignal): Promise<Outcome>, finish(outcome: Outcome, stopped: boolean): unknown} & Pick<Job, "position" | "message">} plan
   * @returns {Promise<boolean>} false if the engine died
   */
  async run(name, { work, finish, ...details }) {
    this.drop(name);
    /** @type {Job} */
    const job = { ...details, controller: new AbortController() };
    const { signal } = job.controller;
    this.running.set(name, job);
    const timer = setTimeout(() => {
      job.slow = true;
      changed();
    }, SLOW_MS);
    const end = () => this.running.get(name) === job && this.running.delete(name);
    try {
      if (!isReady()) await whenReady;
      const outcome = await work(signal);
      if (end()) finish(outcome, signal.aborted);
      return true;
    } catch (fault) {
      end();
      warn(fault);
      return false;
    } finally {
      clearTimeout(timer);
      changed();
    }
  }

  /** Ends a job early. Its `finish` still gets the best outcome so far. @param {string} name */
  stop(name) {
    this.running.get(name)?.controller.abort();
  }

  /** Ends a job, and ignores its outcome. @param {string} name */
  drop(name) {
    this.stop(name);
    this.running.delete(name);
    changed();
  }

  /** Suspends a job with all that it has learnt, or lets it go on. @type {(name: string, paused: boolean) => void} */
  pause(name, paused) {
    const job = this.running.get(name);
    if (!job) return;
    job.paused = paused;
    engine().pause(paused, job.controller.signal);
    changed();
  }

  /** Whether a job is at work, and not suspended. @param {string} name */
  active(name) {
    return this.running.has(name) && !this.running.get(name)?.paused;
  }

  /** Whether a job has been at work for long enough to show it. @param {string} name */
  busy(name) {
    return this.active(name) && Boolean(this.running.get(name)?.slow);
  }

  /**
   * An action that starts a job, or else one that stops it.
   * @type {(name: string, action: Action, stop?: () => unknown) => Action}
   */
  startOrStop(name, action, stop = () => this.stop(name)) {
    return this.busy(name) ? { label: "Stop", run: stop, working: true } : action;
  }
}
