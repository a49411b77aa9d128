// play/ is the place for the packs of levels and today's puzzle. It may use panels/ and all that that may.

import { hasWork } from "../core/doc.js";
import { goTo, revealBoard } from "../core/here.js";
import { Place } from "../core/place.js";
import { engine } from "../core/reading.js";
import { isSolved, restart } from "../game/game.js";
import { giveHint, showAnswer } from "../game/search.js";
import { gamePrompt } from "../modes/viewing.js";
import { Shelf } from "../storage/shelf.js";
import { ALL_LEVELS, dailyRecipe, fewestMoves, levelId, levelLink, levelText } from "./levels.js";
import { resultOf } from "./results.js";

/** Each level has one game, whichever tab it was played in. */
const shelf = new Shelf("valet.game.", { most: 500, nameOf: ({ id, level }) => (level ? levelId(level) : id) });

/** @type {(level: Level, text: string) => Partial<Doc>} */
const levelDoc = (level, text) => ({ id: levelId(level), text, options: { metric: "slides" }, level });

/** The first level not yet done, after a given one. @param {Level} [after] */
function nextLevel(after) {
  const from = after ? ALL_LEVELS.findIndex((level) => levelId(level) === levelId(after)) + 1 : 0;
  const ahead = [...ALL_LEVELS.slice(from), ...ALL_LEVELS.slice(0, from)];
  return ahead.find((level) => !resultOf(level)) ?? ahead[0];
}

/** @type {Place} */
export const play = new Place("play", {
  shelf,
  first() {
    const level = nextLevel();
    return levelDoc(level, levelText(level));
  },
  undoesBoards: false,
  // Giving up is not the next thing to do.
  prompt: () => gamePrompt(play, { label: "Show the answer", quiet: true }),
  next: () => ({ label: "Next puzzle", run: () => openLevel(nextLevel(play.doc.level)) }),
  submit: () => showAnswer(play),
  hint: () => giveHint(play),
  link: ({ level }) => (level ? levelLink(level) : ""),
  fewest: ({ level }) => level && fewestMoves(level),
});

/** Comes back to a level as it was left, in this tab or another, and says whether it had been opened. @param {Level} level */
function resume(level) {
  const id = levelId(level);
  const [left, stored] = [play.boards.get(id), shelf.read(shelf.prefix + id)?.doc];
  const doc = left && (hasWork(left) || !stored) ? left : stored;
  if (doc && doc !== play.doc) play.open({ ...doc, id, level });
  return Boolean(doc);
}

/** @param {string} date */
function generateDaily(date) {
  /** @type {string[]} */
  const texts = [];
  /** @param {string[]} made */
  const onResults = (made) => void texts.push(...made);
  play.jobs.run("daily", {
    message: "Making the day's puzzle…",
    work: (signal) => engine().generate(dailyRecipe(date), { timeout: 0 }, { signal, onResults }),
    finish: () => texts.length > 0 && play.open(levelDoc({ date }, texts[0])),
  });
}

/** A pack's level that was won begins again. A day's puzzle stays as it was left, with its result. @param {Level} level */
export function openLevel(level) {
  play.jobs.drop("daily");
  goTo(play);
  revealBoard(play);
  if ("date" in level) return resume(level) || generateDaily(level.date);
  if (!resume(level)) play.open(levelDoc(level, levelText(level)));
  if (isSolved(play)) restart(play);
}

/** Version 2 kept the games of levels among the recent boards. @param {Shelf} boards */
export function adoptOldGames(boards) {
  const games = boards.all().filter(({ doc }) => doc.level);
  for (const { key, ...record } of games) {
    const superseded = (shelf.read(shelf.keyOf(record.doc))?.saved ?? -1) >= record.saved;
    if (superseded || shelf.put(record).kept) localStorage.removeItem(key);
  }
}
