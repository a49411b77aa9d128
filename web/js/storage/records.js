// storage/ keeps the places' work in the browser. It may use core/ and ui/.

// The stored formats, which docs/storage.md describes. Reading one throws if it is damaged.

import { historyOf, indexKey } from "../core/doc.js";
import { STEP } from "../ui/geometry.js";

const BOARD_VERSION = 2;
const TAB_VERSION = 3;

/** @typedef {{saved: number, link: string, doc: Doc, answers: StoredAnswers}} BoardRecord */
/** @typedef {{docs: Doc[], at: number, boards: Doc[], link: string, answers: StoredAnswers, hadPicture?: boolean}} TabRecord */

/**
 * Storage may be forbidden, full or damaged, and the page works without it.
 * @type {<T>(use: () => T) => T | undefined}
 */
export function tryStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Every key of localStorage. */
export const storedKeys = () => tryStorage(() => Object.keys(localStorage)) ?? [];

/** Writes to localStorage, and gives whether that worked. @type {(key: string, json: string) => boolean} */
export const store = (key, json) => tryStorage(() => localStorage.setItem(key, json) ?? true) ?? false;

/** @type {(value: unknown) => string} */
const asText = (value) => (typeof value === "string" ? value : "");
/** @type {(value: unknown) => number} */
const asCount = (value) => (Number.isInteger(value) ? Math.max(0, Number(value)) : 0);
/** @type {(moves?: Move[]) => boolean} */
const areMoves = (moves) =>
  Array.isArray(moves) && moves.every((move) => move?.dir in STEP && Number.isInteger(move.count));
/** @type {(sentence?: Sentence) => boolean} */
const isSentence = (sentence) => Array.isArray(sentence?.parts);
/** @type {(result?: Result) => boolean} */
const isResult = (result) =>
  typeof result?.status === "string" &&
  areMoves(result.moves ?? []) &&
  (result.why ?? []).every((why) => isSentence(why) && isSentence(why.hint)) &&
  (result.stages ?? []).every(isSentence);

/** @type {(game: Game) => boolean} */
const isGame = (game) =>
  areMoves(game?.moves) &&
  (!game.answer || isResult(game.answer)) &&
  asCount(game.at) === game.at &&
  game.at <= (game.answer?.moves?.length ?? 0);

/** @type {(doc: Doc) => Doc} */
const storable = (doc) => ({ ...doc, picture: undefined, mode: undefined });

/** Keeps what is sound of a stored document. @type {(doc: Doc) => Doc} */
function soundDoc(doc) {
  if (typeof doc.text !== "string") throw new Error("The record has no text.");
  const index = asCount(doc.index);
  const options = Object.entries(doc.options).map(([name, value]) => [name, asText(value)]);
  const games = Object.entries(doc.games).filter(([, game]) => isGame(game));
  return {
    ...storable(doc),
    id: asText(doc.id),
    options: { ...Object.fromEntries(options), metric: doc.options.metric === "steps" ? "steps" : "slides" },
    index,
    games: Object.fromEntries(games.map(([key, game]) => [key || indexKey(index), game])),
    attempt: asText(doc.attempt),
    level: doc.level instanceof Object ? doc.level : undefined,
  };
}

/** @type {(answers: StoredAnswers) => StoredAnswers} */
const soundAnswers = (answers) => answers.filter(([, result]) => isResult(result));

/** @type {(json: string) => BoardRecord} */
export function readBoardRecord(json) {
  const record = JSON.parse(json);
  if (record.version === 1) {
    const { link, text, options, index, moves } = record;
    const games = { "": { moves, at: 0, part: 0 } };
    return { saved: 0, link, doc: soundDoc({ id: "version1", text, options, index, games, attempt: "" }), answers: [] };
  }
  if (record.version !== BOARD_VERSION) throw new Error("The record is of another version.");
  const { saved, link, doc, answers } = record;
  return { saved: asCount(saved), link, doc: soundDoc(doc), answers: soundAnswers(answers) };
}

/** @type {(board: BoardRecord) => string} */
export const writeBoardRecord = (board) =>
  JSON.stringify({ version: BOARD_VERSION, ...board, doc: storable(board.doc) });

/**
 * A copy of an array or object with each of its parts changed.
 * @type {(value: unknown, change: (part: never) => unknown) => unknown}
 */
function mapParts(value, change) {
  if (typeof value !== "object" || !value) return value;
  const changePart = /** @type {(part: unknown) => unknown} */ (change);
  if (Array.isArray(value)) return value.map(changePart);
  const parts = Object.entries(value).filter(([, part]) => part !== undefined);
  return Object.fromEntries(parts.map(([name, part]) => [name, changePart(part)]));
}

/**
 * Steps share nearly all that they hold, so each value is listed once, and referred to by its index.
 * @param {TabRecord} tab
 */
export function writeTabRecord(tab) {
  /** @type {unknown[]} */
  const values = [];
  const indexes = new Map();
  /** @type {(value: unknown) => number} */
  function indexOf(value) {
    if (!indexes.has(value)) indexes.set(value, values.push(mapParts(value, indexOf)) - 1);
    return indexes.get(value);
  }
  indexOf({ ...tab, docs: tab.docs.map(storable), boards: tab.boards.map(storable) });
  return JSON.stringify({ version: TAB_VERSION, values });
}

/** @type {(json: string, version?: number) => TabRecord & {making?: boolean}} */
export function readTabRecord(json, version = TAB_VERSION) {
  const { version: found, values } = JSON.parse(json);
  if (found !== version) throw new Error("The record is of another version.");
  for (const [i, value] of values.entries()) values[i] = mapParts(value, (index) => values[index]);
  const tab = values.at(-1);
  if (!tab.docs[tab.at]) throw new Error("The record has no document.");
  const [docs, boards] = [tab.docs, tab.boards ?? []].map((list) => list.map(soundDoc));
  return { ...tab, docs, boards, answers: soundAnswers(tab.answers) };
}

/** A tab that begins with one board. @type {(board: BoardRecord) => TabRecord} */
export function tabOfBoard({ doc, link, answers }) {
  const docs = historyOf(doc);
  return { docs, at: docs.length - 1, boards: [], link, answers };
}

/**
 * Versions 1 and 2 had one history for the whole page. This splits it among the places, and says which
 * place was on show.
 * @param {string} json
 * @returns {{place: PlaceName, tabs: Partial<Record<PlaceName, TabRecord>>}}
 */
export function readSharedTabRecord(json) {
  if (JSON.parse(json).version === 1) return { place: "solve", tabs: { solve: tabOfBoard(readBoardRecord(json)) } };
  const { docs, at, link, answers, making } = readTabRecord(json, 2);
  const past = docs.slice(0, at + 1);
  /** @type {(belongs: (doc: Doc) => unknown) => TabRecord | undefined} */
  function share(belongs) {
    const own = docs.filter(belongs);
    const tab = { docs: own, at: Math.max(0, past.filter(belongs).length - 1), boards: own, link, answers };
    return own.length > 0 ? tab : undefined;
  }
  const solve = share((doc) => !doc.level);
  const play = share((doc) => doc.id === past.findLast(({ level }) => level)?.id);
  const place = docs[at].level ? "play" : making ? "make" : "solve";
  return { place, tabs: { solve, play, make: making ? solve : undefined } };
}
