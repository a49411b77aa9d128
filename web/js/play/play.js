// play/ is the place for the packs of levels and today's puzzle. It may use panels/, and any folder that panels/ may
// use.

import { goTo, revealBoard } from "../core/here.js";
import { Place } from "../core/place.js";
import { engine } from "../core/reading.js";
import { isSolved, restart } from "../game/game.js";
import { giveHint, showAnswer } from "../game/search.js";
import { gamePrompt } from "../modes/viewing.js";
import { saveNow } from "../storage/saving.js";
import { Shelf, supersedes } from "../storage/shelf.js";
import { warn } from "../ui/notices.js";
import { ALL_LEVELS, dailyRecipe, fewestMoves, levelId, levelLink, levelText } from "./levels.js";
import { resultOf } from "./results.js";

/** Each level has one game, whichever tab it was played in. */
const shelf = new Shelf("valet.game.", { most: 500, nameOf: ({ id, level }) => (level ? levelId(level) : id) });

/** @param {Level} level */
function levelDoc(level) {
  return { id: levelId(level), text: "pack" in level ? levelText(level) : "", options: { metric: "slides" }, level };
}

/** The first level not yet done, after a given one. @param {Level} [after] */
export function nextLevel(after) {
  const from = after ? ALL_LEVELS.findIndex((level) => levelId(level) === levelId(after)) + 1 : 0;
  const ahead = [...ALL_LEVELS.slice(from), ...ALL_LEVELS.slice(0, from)];
  return ahead.find((level) => !resultOf(level)) ?? ahead[0];
}

/** @returns {Prompt} */
function prompt() {
  // Giving up is not the next thing to do, so its button is quiet.
  const usual = gamePrompt(play, { label: "Show the answer", quiet: true });
  return play.doc.text ? usual : { ...usual, rest: "Making the day's puzzle…" };
}

/** @type {Place} */
export const play = new Place("play", {
  shelf,
  first: () => levelDoc(nextLevel()),
  undoesBoards: false,
  prompt,
  next: () => ({ label: "Next puzzle", run: () => openLevel(nextLevel(play.doc.level)) }),
  submit: () => showAnswer(play),
  hint: () => giveHint(play),
  link: ({ level }) => (level ? levelLink(level) : ""),
  fewest: ({ level }) => level && fewestMoves(level),
});

/** A day's puzzle opens with no text, which this then makes. @param {Doc} doc */
export function generateDaily({ id, text, level }) {
  if (text || !level || !("date" in level)) return;
  /** @param {string[]} texts */
  const onResults = ([text]) => play.revise(id, () => ({ text }));
  play.jobs.run("daily", {
    work: (signal) => engine().generate(dailyRecipe(level.date), { timeout: 0 }, { signal, onResults }),
    finish: ({ error }) => error && warn(error.message),
  });
}

/** Opens a level as it was last left, in this tab or another. @param {Level} level */
export function resumeLevel(level) {
  saveNow();
  const fresh = levelDoc(level);
  const [left, stored] = [play.boards.get(fresh.id), shelf.read(shelf.prefix + fresh.id)?.doc];
  const kept = left && (!stored || supersedes(left, stored)) ? left : stored;
  if (kept !== play.doc) play.open({ ...fresh, ...kept, id: fresh.id, level });
}

/** Goes to a level. A pack's level that was left solved begins again. @param {Level} level */
export function openLevel(level) {
  resumeLevel(level);
  if ("pack" in level && isSolved(play)) restart(play);
  goTo(play);
  revealBoard(play);
}

/** Moves the games of levels to Play's shelf. Version 2 kept them among the recent boards. @param {Shelf} boards */
export function adoptOldGames(boards) {
  const games = boards.all().filter(({ doc }) => doc.level);
  for (const { key, ...record } of games) {
    const superseded = (shelf.read(shelf.keyOf(record.doc))?.saved ?? -1) >= record.saved;
    if (superseded || shelf.put(record).kept) localStorage.removeItem(key);
  }
}
