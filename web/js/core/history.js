const MOST_STEPS = 500;
/** Steps of one group, such as typing or scrubbing, merge unless this long passes between them. */
const MERGE_MS = 2000;

/** The documents that Undo and Redo pass through. */
export class History {
  #group = { name: "", until: 0 };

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

  /** Adds a step after the present one, in place of any that were undone. @type {(doc: Doc, group?: string) => void} */
  add(doc, group = "") {
    const merges = group && group === this.#group.name && performance.now() < this.#group.until;
    this.#group = { name: group, until: performance.now() + MERGE_MS };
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
    this.#group.name = "";
    if (this.peek(by)) this.at += by;
  }
}
