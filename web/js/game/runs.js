// A run is the moves that a player makes in one gesture, such as a push of several tiles. Each puzzle says what its
// runs are, and the page points out, lists and steps through runs.

/**
 * The index at which each run begins, and then the number of moves.
 * @param {Move[]} moves
 * @param {PuzzlePlugin} [puzzle] without one, each move is a run
 * @param {number[]} [breaks] the indexes of moves that must begin a run
 */
export function boundsOf(moves, puzzle, breaks = []) {
  /** @param {number} i */
  const begins = (i) => i === 0 || !puzzle?.continues?.(moves[i], moves[i - 1]) || breaks.includes(i);
  return [...[...moves.keys()].filter(begins), moves.length];
}

/** @type {WeakMap<Move[], number[]>} */
const known = new WeakMap();

/**
 * The game's answer, as far as it has been followed. No run goes past the end of a stage.
 * @type {(place: Place) => Replay | undefined}
 */
export function answerReplay({ puzzle, game: { answer, at } }) {
  if (!answer?.moves) return;
  const { moves, why, stages, status } = answer;
  const breaks = stages?.map(({ from }) => from);
  const bounds = known.get(moves) ?? boundsOf(moves, puzzle, breaks);
  if (puzzle) known.set(moves, bounds);
  return { moves, at, bounds, why, stages, ending: status };
}

/** @param {Replay} replay */
export const runCount = ({ bounds }) => bounds.length - 1;

/** How many runs have been made in full. @param {Replay} replay */
export const runsMade = ({ bounds, at }) => bounds.findLastIndex((bound) => bound <= at);

/**
 * The moves of a run that are still to be made, which past the last run are none.
 * @type {(replay: Replay, run: number) => Move[]}
 */
export const runAhead = ({ moves, bounds, at }, run) =>
  run + 1 < bounds.length ? moves.slice(Math.max(at, bounds[run]), bounds[run + 1]) : [];

/** Every run in order, with each stage that has moves before its first. @param {Replay} replay */
export function outlineOf({ bounds, stages = [] }) {
  const stageFrom = new Map(stages.filter(({ from, to }) => from < to).map((stage) => [stage.from, stage]));
  return bounds.slice(1).map((to, run) => ({ from: bounds[run], to, stage: stageFrom.get(bounds[run]) }));
}
