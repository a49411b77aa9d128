import { PUZZLES } from "../puzzles/table.js";
import { clearNotice } from "../ui/notices.js";
import { Answers, positionName } from "./answers.js";
import { changed, memo } from "./changes.js";
import { gameIn, gamesWith, historyOf, movesMade, NEW_GAME, newDoc } from "./doc.js";
import { History } from "./history.js";
import { Jobs } from "./jobs.js";
import { writeLink } from "./link.js";
import { isReadingOf, isReady, readText, snapshotAfter } from "./reading.js";

const MOST_BOARDS = 50;

/**
 * Solver, Play or Make: a document with its history, and the jobs that work on it. Everything that acts on a board is
 * handed its place, so a job that ends late changes the place that asked for it, and no other.
 */
export class Place {
  history = new History([newDoc({})]);
  /** Each board of this tab as it was left, by id, for Back and Forward and to be saved. @type {Map<string, Doc>} */
  boards = new Map();
  answers = new Answers();
  jobs = new Jobs();

  /** @type {Marks} */
  marks = {};
  /** Whether a replay is playing by itself. Any other change to the document stops it. */
  playing = false;
  /** Milliseconds that pieces take to glide to their new cells. */
  pace = 0;

  /** @type {OpenText | undefined} */
  #reading;
  #isLegal = memo((/** @type {Move[]} */ moves) => Boolean(this.reading && snapshotAfter(this.reading, moves)));
  #snapshot = memo((/** @type {Game} */ game) => this.reading && snapshotAfter(this.reading, movesMade(game)));

  /**
   * @param {PlaceName} name
   * @param {Purpose} purpose
   */
  constructor(name, purpose) {
    this.name = name;
    this.purpose = purpose;
  }

  get doc() {
    return this.history.present;
  }

  /** Nothing is read until the engine is ready and someone asks. */
  get reading() {
    if (isReady() && !isReadingOf(this.#reading, this.doc)) this.#reading = readText(this.doc);
    return this.#reading;
  }

  /** The chosen puzzle's key, starting layout and plug-in, if it can be read. */
  get key() {
    return this.reading?.key ?? "";
  }

  get layout() {
    return this.reading?.start?.layout;
  }

  get puzzle() {
    return this.layout && PUZZLES[this.layout.puzzle];
  }

  /** The document's options, with the choice that is in force for each of the puzzle's switches. @returns {Options} */
  get options() {
    const { doc, layout, puzzle } = this;
    const switches = (puzzle?.settings ?? []).flatMap(({ name, switch: choices, usual }) => {
      if (!choices || !layout) return [];
      const set = String(doc.options[name]);
      return [[name, Object.hasOwn(choices, set) ? set : (usual?.(layout) ?? Object.keys(choices)[0])]];
    });
    return { ...doc.options, ...Object.fromEntries(switches) };
  }

  /** The chosen metric, if the puzzle has a choice. */
  get metric() {
    return (this.puzzle?.settings?.some(({ name }) => name === "metric") && this.options.metric) || "";
  }

  /** The chosen method of solving, or "" for the shortest. */
  get method() {
    return this.puzzle?.method?.(this.options) ?? "";
  }

  /** The chosen puzzle's game. One with an illegal move, as a damaged record may have, counts as a new game. */
  get game() {
    const game = gameIn(this.doc, this.key);
    return game && this.#isLegal(game.moves, this.key) ? game : NEW_GAME;
  }

  /** The position that the game has reached, and what can move there. */
  get snapshot() {
    return this.#snapshot(this.game, this.key);
  }

  /** Unless another mode has been entered, the game says whether an answer is being followed. @returns {Mode} */
  get mode() {
    const { shown, answer } = this.game;
    return this.doc.mode ?? { name: shown === "answer" && answer?.moves ? "following" : "viewing" };
  }

  /** The fragment that opens the chosen puzzle, or "" if there is none. */
  get link() {
    if (this.purpose.link) return this.purpose.link(this.doc);
    const alone = this.reading?.alone;
    const metric = this.metric === "steps" ? this.metric : "";
    return alone ? writeLink({ text: alone.text, options: { ...alone.options, metric } }) : "";
  }

  /** The name of the position after some moves. @param {Move[]} moves */
  position(moves, method = this.method) {
    return positionName(this.key, method || this.metric, moves);
  }

  /** The best result known after some moves. @param {Move[]} moves */
  bestAfter(moves, method = this.method) {
    return this.answers.known.get(this.position(moves, method));
  }

  /** Opens a new board. Only the metric carries over from the last one. @param {Partial<Doc>} parts */
  open(parts) {
    clearNotice();
    const doc = newDoc(parts, this.doc.options.metric);
    this.#changeHistory(() => {
      if (this.purpose.undoesBoards) this.history.add(doc);
      else this.history = new History(historyOf(doc));
    });
  }

  /** Goes back to a board as it was left, and says whether there is one. @param {string} id */
  returnTo(id) {
    const doc = this.boards.get(id);
    if (doc && id !== this.doc.id) this.open(doc);
    return Boolean(doc);
  }

  /**
   * Makes a change that can be undone. It ends the mode, unless it names one.
   * @param {Partial<Doc>} change
   * @param {string} [group] names changes that merge into one step while they come quickly
   */
  edit(change, group) {
    this.#changeHistory(() => this.history.add({ ...this.doc, mode: undefined, ...change }, group));
  }

  /** The change that makes this the chosen puzzle's game. @param {Game} game */
  withGame(game) {
    return { games: gamesWith(this.doc, this.key, game) };
  }

  /** Makes a change that adds no step to the history, such as an answer's arrival. @param {Partial<Doc>} change */
  amend(change) {
    this.#changeHistory(() => this.history.replace({ ...this.doc, ...change }));
  }

  /** Enters a mode, or with none goes back to the game. @param {Mode} [mode] */
  enter(mode) {
    this.marks = { cursor: this.marks.cursor };
    this.amend({ mode });
  }

  /**
   * Changes every step of a board, on show or not, so that Undo cannot take the change back.
   * @type {(id: string, change: (doc: Doc) => Partial<Doc>) => void}
   */
  revise(id, change) {
    /** @param {Doc} doc */
    const revised = (doc) => (doc.id === id ? { ...doc, ...change(doc) } : doc);
    this.history.steps = this.history.steps.map(revised);
    const left = this.boards.get(id);
    if (left) this.boards.set(id, revised(left));
    changed();
  }

  undo() {
    this.#changeHistory(() => this.history.go(-1));
  }

  redo() {
    this.#changeHistory(() => this.history.go(1));
  }

  /** Takes back the opening of a board as if it had never been. */
  retract() {
    this.boards.delete(this.doc.id);
    this.undo();
    this.history.steps = this.history.steps.slice(0, this.history.at + 1);
  }

  /** @param {Marks} marks */
  mark(marks) {
    this.marks = { ...this.marks, ...marks };
    changed();
  }

  /** Every change of the present step passes through here. @param {() => void} move */
  #changeHistory(move) {
    const { key } = this;
    move();
    const { doc } = this;
    this.playing = false;
    if (this.key !== key) this.marks = { cursor: this.marks.cursor };
    this.boards.delete(doc.id);
    this.boards = new Map([...this.boards, /** @type {const} */ ([doc.id, doc])].slice(-MOST_BOARDS));
    changed();
  }
}
