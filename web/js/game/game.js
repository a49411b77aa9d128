// game/ is what can be done to a place's board: playing, solving, replaying, redrawing and reading a picture. It draws
// nothing, and may use core/ and ui/.

// The game on the chosen puzzle. The engine has the last word on every move.

import { movesMade, NEW_GAME } from "../core/doc.js";
import { snapshotAfter } from "../core/reading.js";
import { throwConfetti } from "../ui/confetti.js";
import { partOf, stepsOf } from "../ui/moves.js";
import { announce } from "../ui/notices.js";
import { lengthText } from "../ui/words.js";

/** Milliseconds that a player's own move takes. */
export const MOVE_MS = 140;

/** What is left of the answer's next move. @type {(game: Game) => Move | undefined} */
export function nextMove({ answer, at, part }) {
  const move = answer?.moves?.[at];
  return move && part ? partOf(move, part) : move;
}

/** The move that a hint or an answer is pointing out. @param {Game} game */
export const shownMove = (game) => (game.shown ? nextMove(game) : undefined);

/** @param {Place} place */
export function isSolved(place) {
  const { answer, at } = place.game;
  return answer?.status === "solved" ? at === answer.moves?.length : Boolean(place.snapshot?.solved);
}

/** The same position, with all that was followed of the answer as the player's own. @type {(game: Game) => Game} */
export const takenOver = (game) => ({ ...NEW_GAME, moves: movesMade(game), helped: game.helped });

/** A move that keeps to the answer keeps the answer. @type {(game: Game, move: Move) => Game} */
function gameAfter(game, move) {
  const planned = nextMove(game);
  const [steps, ahead] = [stepsOf(move), planned?.piece === move.piece ? stepsOf(planned) : []];
  if (steps.some((dir, i) => dir !== ahead[i])) {
    return { ...takenOver(game), moves: [...movesMade(game), move] };
  }
  if (steps.length < ahead.length) return { ...game, part: game.part + steps.length };
  return { ...game, at: game.at + 1, part: 0, shown: game.shown === "answer" ? "answer" : undefined };
}

/** Move number `i` of an answer, in words. @type {(place: Place, move: Move, i?: number) => string} */
export const moveText = ({ layout, puzzle }, move, i = 0) => (layout && puzzle?.words.move(move, i, layout)) ?? "";

/** The position that a move would lead to, if it is legal. @type {(place: Place, move: Move) => Snapshot | undefined} */
export const tryMove = ({ reading, game }, move) => reading && snapshotAfter(reading, [...movesMade(game), move]);

/** @type {(place: Place, move: Move) => void} */
export function playMove(place, move) {
  const reached = tryMove(place, move);
  if (!reached) return;
  place.edit(place.withGame(gameAfter(place.game, move)));
  place.pace = MOVE_MS;
  announce(moveText(place, move));
  if (reached.solved) throwConfetti();
}

/** @param {Game} game */
export const hasBegun = ({ moves, answer, helped }) => Boolean(moves.length > 0 || answer || helped);

/** @param {Place} place */
export function restart(place) {
  place.edit(place.withGame(NEW_GAME));
  place.pace = MOVE_MS;
  announce("Back at the start");
}

/** The length of some moves in the chosen metric. @type {(place: Place, moves: Move[]) => number} */
export const costOf = ({ puzzle, metric }, moves) => puzzle?.cost?.(moves, metric) ?? moves.length;

/** @type {(place: Place, cost: number) => string} */
export const costText = ({ puzzle, metric }, cost) => lengthText(cost, puzzle, metric);
