// The engine, and the questions that it answers at once. It holds one puzzle open, which the places share.

import { PUZZLES } from "../puzzles/table.js";
import { changed } from "./changes.js";
import { puzzleKey } from "./doc.js";

/** @type {Engine | undefined} */
let loaded;
/** @type {(engine: Engine) => void} */
let announceReady;
/** @type {OpenText | undefined} */
let opened;

/** Never settles if the engine cannot start. @type {Promise<Engine>} */
export const whenReady = new Promise((resolve) => {
  announceReady = resolve;
});

/** @param {Engine} engine */
export function connectEngine(engine) {
  loaded = engine;
  announceReady(engine);
  changed();
}

export const isReady = () => Boolean(loaded);

/** The engine, for callers that know it to be ready. */
export const engine = () => /** @type {Engine} */ (loaded);

/** @type {(reading: OpenText | undefined, source: Source) => boolean} */
export const isReadingOf = (reading, { text, options, index }) =>
  reading?.source.text === text && reading.source.options === options && reading.source.index === index;

/** A puzzle that has no row in the page's table is refused. @type {(reading: Reading) => Reading} */
function ifDrawable({ start, alone, ...rest }) {
  if (!start || start.layout.puzzle in PUZZLES) return { ...rest, start, alone };
  return { ...rest, error: { message: "This page cannot draw this kind of puzzle; the valet command solves it." } };
}

/**
 * What the engine makes of a text. Given a `line`, it chooses the puzzle that stands there.
 * @param {Source} source
 * @returns {OpenText}
 */
export function readText({ text, options, index, line }) {
  if (opened && !line && isReadingOf(opened, { text, options, index })) return opened;
  const reading = ifDrawable(engine().open({ text, options, index, line }));
  const source = { text, options, index: line ? reading.index : index };
  opened = { ...reading, source, key: reading.alone ? puzzleKey(reading.alone) : "" };
  return opened;
}

/**
 * The position after some moves, unless one of them is illegal.
 * @type {(reading: OpenText, moves: Move[]) => Snapshot | undefined}
 */
export function snapshotAfter({ source, start }, moves) {
  if (!start || moves.length === 0) return start;
  readText(source);
  const snapshot = engine().after(moves);
  return "error" in snapshot ? undefined : snapshot;
}

/**
 * Moves from the start, written as the engine writes its own answers.
 * @type {(reading: OpenText, moves: Move[]) => string}
 */
export function answerText({ source }, moves) {
  readText(source);
  const written = engine().write(moves);
  return "error" in written ? "" : written.text;
}
