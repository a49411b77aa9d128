import { movesMade, NEW_GAME, newId, readingOptions } from "../core/doc.js";
import { readBoardRecord, store, storedKeys, tryStorage, writeBoardRecord } from "./records.js";

/** @import { BoardRecord } from "./records.js" */

/** @typedef {"added" | "known" | "full"} Merged "known" if as much was kept already, and "full" if there is no room. */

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
   * @param {{most?: number, nameOf?: (doc: Doc) => string, oldKey?: string}} [details] `oldKey` is where version 1 kept its one board
   */
  constructor(prefix, { most = 100, nameOf = ({ id }) => `${VISIT}.${id}`, oldKey = "" } = {}) {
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
    return storedKeys()
      .filter((key) => key === this.oldKey || key.startsWith(this.prefix))
      .flatMap((key) => this.read(key) ?? [])
      .sort((a, b) => b.saved - a.saved);
  }

  /** The records worth offering again, newest first. */
  recent(all = this.all()) {
    return all.filter(({ doc }, i) => !all.slice(0, i).some((newer) => supersedes(newer.doc, doc)));
  }

  /**
   * Adds records from another browser, newest first, and removes nothing to make room.
   * @param {BoardRecord[]} records
   * @returns {Merged[]}
   */
  merge(records) {
    const all = this.all().map(({ key, doc }) => ({ key, doc }));
    return records.map((record) => {
      const doc = { ...record.doc, id: newId() };
      const key = this.keyOf(doc);
      const stands = all.some((own) => supersedes(own.doc, doc) || (own.key === key && !supersedes(doc, own.doc)));
      if (stands) return "known";
      all.push({ key, doc });
      return store(key, writeBoardRecord({ ...record, doc })) ? "added" : "full";
    });
  }

  /**
   * Stores a record. When storage is full, this shelf's oldest records are removed to make room.
   * @param {BoardRecord} record
   * @returns {{kept: boolean, removed: number}} `removed` counts the recent boards that made way for it
   */
  put(record) {
    const key = this.keyOf(record.doc);
    // A merge may have left more boards than the most. A new board then displaces only one.
    const room = tryStorage(() => localStorage[key]) ? undefined : Math.max(this.most, this.recent().length);
    if (store(key, writeBoardRecord(record))) {
      if (room) this.#prune(room, this.most);
      return { kept: true, removed: 0 };
    }

    this.#prune(Infinity, 0);
    const lean = writeBoardRecord({ ...record, answers: [] });
    const older = this.all().filter((other) => other.key !== key);
    const removed = new Map();
    while (!store(key, lean)) {
      const oldest = older.pop();
      if (!oldest) {
        for (const [key, json] of removed) store(key, json);
        return { kept: false, removed: 0 };
      }
      removed.set(oldest.key, localStorage[oldest.key]);
      localStorage.removeItem(oldest.key);
    }
    return { kept: true, removed: removed.size };
  }

  /**
   * @param {number} room how many recent boards to keep
   * @param {number} spare how many superseded ones: another tab may yet take back the moves that superseded them
   */
  #prune(room, spare) {
    const all = this.all();
    const recent = this.recent(all);
    const superseded = all.filter((record) => !recent.includes(record));
    for (const { key } of [...recent.slice(room), ...superseded.slice(spare)]) localStorage.removeItem(key);
  }
}
