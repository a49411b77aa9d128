const MOST_STEPS = 500;
/** Steps of one run, such as typing or scrubbing, merge until it rests this long. */
const REST_MS = 2000;

/** The documents that Undo and Redo pass through. */
export class History {
  #run = { name: "", until: 0 };

  /**
   * @param {Doc[]} steps oldest first
   * @param {number} at which of them is the present one
   */
  constructor(steps, at = steps.length - 1) {
    this.steps = steps;
    this.at = at;
  }

  get present() {
    return this.steps[this.at];
  }

  /** Adds a step after the present one, in place of any that were undone. @type {(doc: Doc, run?: string) => void} */
  add(doc, run = "") {
    const merges = run && run === this.#run.name && performance.now() < this.#run.until;
    this.#run = { name: run, until: performance.now() + REST_MS };
    this.steps = [...this.steps.slice(0, merges ? this.at : this.at + 1), doc].slice(-MOST_STEPS);
    this.at = this.steps.length - 1;
  }

  /** Changes the present step without adding one. @param {Doc} doc */
  replace(doc) {
    this.steps = this.steps.with(this.at, doc);
  }

  /** The document one step back (-1) or forward (1), if there is one. @type {(by: number) => Doc | undefined} */
  peek(by) {
    return this.steps[this.at + by];
  }

  /** @param {number} by */
  go(by) {
    this.#run.name = "";
    if (this.peek(by)) this.at += by;
  }
}
