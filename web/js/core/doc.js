// Documents and the games in them, as plain values. Nothing here needs the engine.

import { ANSWER_OPTIONS } from "../puzzles/table.js";

/** @type {Game} */
export const NEW_GAME = { moves: [], at: 0, part: 0 };
const MOST_GAMES = 240;
const MOST_MOVES_TO_UNDO = 100;

/** A short hash of a text. Stored keys are made with it, so it must not change. @param {string} text */
export function digest(text) {
  let [a, b] = [0x811c9dc5, text.length];
  for (let i = 0; i < text.length; i++) {
    a = Math.imul(a ^ text.charCodeAt(i), 0x01000193);
    b = Math.imul(b ^ a ^ (b >>> 15), 0x2c1b3c6d);
  }
  return (a >>> 0).toString(36) + (b >>> 0).toString(36);
}

export const newId = () => Math.random().toString(36).slice(2, 10);

/** Games are keyed by a hash of their puzzle. @type {(written: Written) => string} */
export const puzzleKey = ({ text, options }) => digest(`${text} ${options?.target ?? ""} ${options?.goal ?? ""}`);

/** Stands in for the key of a game from version 1, which knew only the puzzle's index. @param {number} index */
export const indexKey = (index) => `#${index}`;

/** @type {(parts: Partial<Doc>, metric?: string) => Doc} */
export function newDoc({ options, ...parts }, metric = "slides") {
  return { id: newId(), text: "", index: 0, games: {}, attempt: "", ...parts, options: { metric, ...options } };
}

/** The options that change what the text means. @type {(doc: Doc) => [string, string][]} */
export const readingOptions = ({ options }) =>
  Object.entries(options)
    .filter(([name, value]) => !ANSWER_OPTIONS.includes(name) && value)
    .sort();

/** A puzzle's game, under its key or as version 1 stored it. @type {(doc: Doc, key: string) => Game | undefined} */
export const gameIn = ({ games, index }, key) => games[key] ?? games[indexKey(index)];

/**
 * A document's games with one of them replaced, and moved to the end.
 * @type {(doc: Doc, key: string, game: Game) => Doc["games"]}
 */
export function gamesWith({ games, index }, key, game) {
  const others = Object.entries(games).filter(([other]) => other !== key && other !== indexKey(index));
  return Object.fromEntries([...others.slice(1 - MOST_GAMES), [key, game]]);
}

/** The moves from the start to where a game stands. @type {(game: Game) => Move[]} */
export function movesMade({ moves, answer, at, part }) {
  const ahead = answer?.moves ?? [];
  return moves.concat(ahead.slice(0, at), part && ahead[at] ? { ...ahead[at], count: part } : []);
}

/** Whether a document has a move, an answer or an answer to check. @param {Doc} doc */
export const hasWork = ({ games, attempt }) =>
  Boolean(attempt) || Object.values(games).some(({ moves, answer }) => moves.length > 0 || answer);

/**
 * A history for a document that comes with none: a step for each move of its latest game, so that Undo works.
 * @param {Doc} doc
 */
export function historyOf(doc) {
  const [key, game] = Object.entries(doc.games).at(-1) ?? ["", NEW_GAME];
  const made = movesMade(game);
  const from = Math.max(0, made.length - MOST_MOVES_TO_UNDO);
  const before = made.slice(from).map((_, i) => {
    const earlier = { ...NEW_GAME, moves: made.slice(0, from + i), helped: game.helped };
    return { ...doc, games: { ...doc.games, [key]: earlier } };
  });
  return [...before, doc];
}
