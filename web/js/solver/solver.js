// solver/ is the place for getting unstuck on a board of one's own, and for checking an answer. It may use panels/,
// and any folder that panels/ may use. It leads on to Play.

import { OPENING_TEXT } from "../core/examples.js";
import { goTo } from "../core/here.js";
import { Place } from "../core/place.js";
import { startDrawing } from "../game/rewrite.js";
import { giveHint, showAnswer } from "../game/search.js";
import { gamePrompt } from "../modes/viewing.js";
import { withPuzzle } from "../panels/text-box.js";
import { play } from "../play/play.js";
import { Shelf } from "../storage/shelf.js";

/** After the last puzzle of a text, someone who won unaided may like the levels. @returns {Action | undefined} */
function next() {
  const { reading, game } = solver;
  const more = reading && (reading.index + 1 < reading.count || reading.more);
  if (more) return { label: "Next puzzle", run: () => solver.edit({ index: reading.index + 1 }) };
  return game.helped ? undefined : { label: "Next puzzle", run: () => goTo(play) };
}

/** @returns {Prompt} */
function prompt() {
  const { game, puzzle } = solver;
  const usual = gamePrompt(solver, { label: "Solve" });
  // An impossible board is most often a miscopied one.
  const impossible = game.shown && game.answer?.status === "unsolvable" && puzzle?.editor;
  return impossible ? { ...usual, left: undefined, main: { label: "Mend", run: () => startDrawing(solver) } } : usual;
}

/** @type {Place} */
export const solver = new Place("solve", {
  shelf: new Shelf("valet.board.", { oldKey: "valet" }),
  first: () => ({ text: OPENING_TEXT }),
  undoesBoards: true,
  prompt,
  next,
  submit: () => withPuzzle(solver, showAnswer),
  hint: () => withPuzzle(solver, giveHint),
});
