// The best game on each level. Each has a record of its own, so that two tabs never overwrite each other's.

import { store, storedKeys, tryStorage } from "../storage/records.js";
import { levelId } from "./levels.js";

const VERSION = 1;
const PREFIX = "valet.level.";

/** @typedef {{moves: number, perfect: boolean}} LevelResult `perfect` is the fewest moves, without help. */

/** Where storage is forbidden or full, results last as long as the page. @type {Map<string, string>} */
const unsaved = new Map();

/** @type {(key: string) => LevelResult | undefined} */
function read(key) {
  const { version, moves, perfect } = tryStorage(() => JSON.parse(unsaved.get(key) ?? localStorage[key])) ?? {};
  return version === VERSION && Number.isInteger(moves) ? { moves, perfect } : undefined;
}

/** @param {Level} level */
export const resultOf = (level) => read(PREFIX + levelId(level));

/** Every result, by its level's id. */
export function allResults() {
  const keys = [...storedKeys(), ...unsaved.keys()];
  return Object.fromEntries(
    keys.filter((key) => key.startsWith(PREFIX)).map((key) => [key.slice(PREFIX.length), read(key)]),
  );
}

/**
 * Keeps the best of a level's results.
 * @param {string} id
 * @param {LevelResult} result
 * @returns {import("../storage/shelf.js").Merged}
 */
export function mergeResult(id, { moves, perfect }) {
  const key = PREFIX + id;
  const old = read(key);
  const best = { moves: Math.min(moves, old?.moves ?? moves), perfect: Boolean(perfect || old?.perfect) };
  if (best.moves === old?.moves && best.perfect === old.perfect && !unsaved.has(key)) return "known";
  // This is the first thing worth keeping for good. Some browsers ask the person, so it is not done sooner.
  navigator.storage?.persist?.();
  const json = JSON.stringify({ version: VERSION, ...best });
  if (store(key, json)) unsaved.delete(key);
  else unsaved.set(key, json);
  return unsaved.has(key) ? "full" : "added";
}
