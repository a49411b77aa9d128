// Each folder beside this file holds one puzzle. It may use ui/, but no other puzzle; nothing else names a puzzle.

import { fromRows } from "../ui/words.js";
import { blocks } from "./blocks/blocks.js";
import { parking } from "./parking/parking.js";
import { robots } from "./robots/robots.js";
import { tiles } from "./tiles/tiles.js";

/** The table of puzzles, by the engine's names. @type {Record<string, PuzzlePlugin>} */
export const PUZZLES = { parking, tiles, robots, blocks };

/** Every puzzle's settings. Of those that name the same option, the first stands for all. */
export const SETTINGS = Object.values(PUZZLES)
  .flatMap(({ settings = [] }) => settings)
  .filter(({ name }, i, all) => all.findIndex((other) => other.name === name) === i);

/** The options that choose among a puzzle's answers, and leave the puzzle as it is. @type {string[]} */
export const ANSWER_OPTIONS = SETTINGS.filter(({ tag }) => !tag).map(({ name }) => name);

/** The text to draw on when there is no board. */
export const BLANK_BOARD = fromRows(Object.values(PUZZLES).find(({ editor }) => editor?.blank)?.editor?.blank ?? "");
