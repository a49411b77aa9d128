import { movesMade, NEW_GAME, newId, readingOptions } from "../core/doc.js";
import { readBoardRecord, tryStorage, writeBoardRecord } from "./records.js";

/** @import { BoardRecord } from "./records.js" */

/** Each visit writes its boards under its own name, so that no tab can overwrite another's game. */
const VISIT = newId();

/** Whether a board holds all that an older one does. @type {(newer: Doc, older: Doc) => boolean} */
export function supersedes(newer, older) {
  /** @param {Game} game */
  const line = (game) =>
    movesMade(game)
      .map(({ piece, dir, count }) => `${piece} ${dir} ${count},`)
      .join("");
  /** @type {(entry: [string, Game]) => boolean} */
  const goesOn = ([key, game]) => line(newer.games[key] ?? NEW_GAME).startsWith(line(game));
  return (
    newer.text === older.text &&
    String(readingOptions(newer)) === String(readingOptions(older)) &&
    newer.attempt.startsWith(older.attempt) &&
    Object.entries(older.games).every(goesOn)
  );
}

/** One place's boards in localStorage, a record each. */
export class Shelf {
  /**
   * @param {string} prefix of its keys
   * @param {{most?: number, nameOf?: (doc: Doc) => string, oldKey?: string}} [details] `oldKey` holds one more board
   */
  constructor(prefix, { most = 20, nameOf = ({ id }) => `${VISIT}.${id}`, oldKey = "" } = {}) {
    this.prefix = prefix;
    this.most = most;
    this.nameOf = nameOf;
    this.oldKey = oldKey;
  }

  /** @param {Doc} doc */
  keyOf(doc) {
    return this.prefix + this.nameOf(doc);
  }

  /** @param {string} key */
  read(key) {
    return tryStorage(() => ({ key, ...readBoardRecord(localStorage[key]) }));
  }

  /** Every record, newest first. */
  all() {
    const keys = tryStorage(() => Object.keys(localStorage)) ?? [];
    return keys
      .filter((key) => key === this.oldKey || key.startsWith(this.prefix))
      .flatMap((key) => this.read(key) ?? [])
      .sort((a, b) => b.saved - a.saved);
  }

  /** The records worth offering again, newest first. */
  recent(all = this.all()) {
    return all.filter(({ doc }, i) => !all.slice(0, i).some((newer) => supersedes(newer.doc, doc))).slice(0, this.most);
  }

  /**
   * Stores a record. When storage is full, the newest work comes before this shelf's oldest.
   * @param {BoardRecord} record
   * @returns {{kept: boolean, removed: number}} `removed` counts the recent boards that made way for it
   */
  put(record) {
    const key = this.keyOf(record.doc);
    /** @param {string} json */
    const write = (json) => tryStorage(() => localStorage.setItem(key, json) ?? true);
    if (!tryStorage(() => localStorage[key])) this.#prune(this.most);
    if (write(writeBoardRecord(record))) return { kept: true, removed: 0 };

    this.#prune(0);
    const lean = writeBoardRecord({ ...record, answers: [] });
    const older = this.all().filter((other) => other.key !== key);
    const removed = new Map();
    while (!write(lean)) {
      const oldest = older.pop();
      if (!oldest) {
        for (const [key, json] of removed) tryStorage(() => localStorage.setItem(key, json));
        return { kept: false, removed: 0 };
      }
      removed.set(oldest.key, localStorage[oldest.key]);
      localStorage.removeItem(oldest.key);
    }
    return { kept: true, removed: removed.size };
  }

  /** Keeps the recent boards, and some that are superseded: another tab may yet take back the moves that did so. @param {number} spare */
  #prune(spare) {
    const all = this.all();
    const recent = this.recent(all);
    for (const { key } of all.filter((record) => !recent.includes(record)).slice(spare)) localStorage.removeItem(key);
  }
}
