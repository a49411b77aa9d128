// The best game on each level. Each has a record of its own, so that two tabs never overwrite each other's.

import { tryStorage } from "../storage/records.js";
import { levelId } from "./levels.js";

const VERSION = 1;

/** @typedef {{moves: number, perfect: boolean}} LevelResult `perfect` is the fewest moves, without help. */

/** Where storage is forbidden or full, results last as long as the page. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {Level} level */
const keyOf = (level) => `valet.level.${levelId(level)}`;

/** @type {(level: Level) => LevelResult | undefined} */
export function resultOf(level) {
  const key = keyOf(level);
  const record = tryStorage(() => JSON.parse(unsaved.get(key) ?? localStorage[key] ?? "null"));
  return record?.version === VERSION && Number.isInteger(record.moves) ? record : undefined;
}

/** @type {(level: Level, result: LevelResult) => void} */
export function recordResult(level, { moves, perfect }) {
  const old = resultOf(level) ?? { moves, perfect };
  const json = JSON.stringify({ version: VERSION, moves: Math.min(moves, old.moves), perfect: perfect || old.perfect });
  if (tryStorage(() => localStorage.setItem(keyOf(level), json) ?? true)) unsaved.delete(keyOf(level));
  else unsaved.set(keyOf(level), json);
}
