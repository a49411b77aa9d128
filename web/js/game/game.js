// game/ is what can be done to a place's board: playing, solving, replaying, redrawing and reading a picture. It draws
// nothing, and may use core/ and ui/.

// The game on the chosen puzzle. The engine has the last word on every move.

import { movesMade, NEW_GAME } from "../core/doc.js";
import { snapshotAfter } from "../core/reading.js";
import { throwConfetti } from "../ui/confetti.js";
import { announce } from "../ui/notices.js";
import { lengthText } from "../ui/words.js";
import { answerReplay, runAhead, runsMade } from "./runs.js";
import { runText } from "./wording.js";

/** Milliseconds that a player's own move takes. */
export const MOVE_MS = 140;

/** What is left of the answer's next move. @type {(game: Game) => Move | undefined} */
function nextMove({ answer, at, part }) {
  const move = answer?.moves?.[at];
  return move && part ? { ...move, count: move.count - part } : move;
}

/**
 * The reason for the next move, while a gradual hint has not yet shown that move. Only answers with reasons give those.
 * @param {Game} game
 */
export const withheldReason = ({ shown, told, answer, at }) =>
  shown === "hint" && told ? answer?.why?.[at] : undefined;

/** What is left of the run that a hint or an answer is pointing out. @type {(place: Place) => Move[] | undefined} */
export function shownRun(place) {
  const { game } = place;
  const [move, replay] = [nextMove(game), answerReplay(place)];
  if (game.shown && !withheldReason(game) && move && replay) return runAhead(replay, runsMade(replay)).with(0, move);
}

/** The piece that a hint or an answer has named. @param {Game} game */
export const shownPiece = (game) =>
  game.shown && !(withheldReason(game) && game.told === "aim") ? nextMove(game)?.piece : undefined;

/** @param {Place} place */
export function isSolved(place) {
  const { answer, at } = place.game;
  return answer?.status === "solved" ? at === answer.moves?.length : Boolean(place.snapshot?.solved);
}

/** The same position with no answer. The moves followed so far become the player's own. @type {(game: Game) => Game} */
export const withoutAnswer = (game) => ({ ...NEW_GAME, moves: movesMade(game), helped: game.helped });

/**
 * The game after a move. The answer is dropped, unless the move follows it.
 * @type {(game: Game, move: Move) => Game}
 */
function gameAfter(game, move) {
  const planned = nextMove(game);
  if (planned?.piece !== move.piece || planned.dir !== move.dir || planned.count < move.count) {
    return { ...withoutAnswer(game), moves: [...movesMade(game), move] };
  }
  if (move.count < planned.count) return { ...game, part: game.part + move.count };
  return { ...game, at: game.at + 1, part: 0, told: undefined, shown: game.shown === "answer" ? "answer" : undefined };
}

/**
 * The position that some moves would lead to, if they are legal.
 * @type {(place: Place, moves: Move[]) => Snapshot | undefined}
 */
export const tryMoves = ({ reading, game }, moves) => reading && snapshotAfter(reading, [...movesMade(game), ...moves]);

/** @type {(place: Place, moves: Move[]) => void} */
export function playMoves(place, moves) {
  const reached = tryMoves(place, moves);
  if (!reached) return;
  place.edit(place.withGame(moves.reduce(gameAfter, place.game)));
  place.pace = MOVE_MS;
  announce(runText(place, moves));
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
