// Which levels there are, and what is known of each without the engine.

import { digest } from "../core/doc.js";
import { dailyLink, isDate, writeLink } from "../core/link.js";
import { fromRows } from "../ui/words.js";
import { LEVEL_PACKS } from "./data.js";

const DAY_MS = 24 * 60 * 60 * 1000;
/** Sunday first. The week gets harder as it goes. Changing these would change every day's puzzle. */
const DAILY_MOVES = [22, 10, 12, 14, 16, 18, 20];

/** @type {PackLevel[]} */
export const ALL_LEVELS = LEVEL_PACKS.flatMap(({ id, levels }) => levels.map((_, number) => ({ pack: id, number })));

/** @param {PackLevel} level */
export const packOf = ({ pack }) => LEVEL_PACKS.find(({ id }) => id === pack);

/** @param {PackLevel} level */
const rowsOf = (level) => packOf(level)?.levels[level.number]?.[0] ?? "";

/** @param {PackLevel} level */
export const levelText = (level) => fromRows(rowsOf(level));

/**
 * A level is known by its date or its board, so that what is stored outlasts any change to the packs.
 * @param {Level} level
 */
export const levelId = (level) => ("date" in level ? level.date : digest(rowsOf(level)));

/** @type {(id: string) => Level | undefined} */
export const levelWithId = (id) => (isDate(id) ? { date: id } : ALL_LEVELS.find((level) => levelId(level) === id));

/** A pack level's link is that of its board. @param {Level} level */
export const levelLink = (level) => ("date" in level ? dailyLink(level.date) : writeLink({ text: levelText(level) }));

/** @param {Level} level */
export const fewestMoves = (level) =>
  "date" in level ? DAILY_MOVES[new Date(level.date).getUTCDay()] : packOf(level)?.levels[level.number]?.[1];

/** The date seeds the generator, which gives the same lot everywhere. @type {(date: string) => Recipe} */
export const dailyRecipe = (date) => ({
  width: 6,
  height: 6,
  slides: fewestMoves({ date }),
  seed: Math.abs(Number(new Date(date)) / DAY_MS),
  count: 1,
});

/** The date on the person's own calendar. */
export const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** @param {string} date */
export const dateText = (date) => new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
