// A move that goes round corners has `turns`: its straight legs after the first.

/** @type {(move: Move) => Move[]} */
export const legsOf = (move) => [move, ...(move.turns ?? [])];

/** The move that some legs of one piece make together. @type {(legs: Move[]) => Move} */
export const joined = ([{ piece, dir, count }, ...turns]) => ({ piece, dir, count, ...(turns.length && { turns }) });

/** The direction of each one-cell step. @type {(move: Move) => Move["dir"][]} */
export const stepsOf = (move) => legsOf(move).flatMap(({ dir, count }) => Array(count).fill(dir));

/** The move that makes one or more steps. @type {(piece: string, steps: Move["dir"][]) => Move} */
function moveBy(piece, steps) {
  /** @type {Move[]} */
  const legs = [];
  for (const dir of steps) {
    const last = legs.at(-1);
    if (last?.dir === dir) last.count++;
    else legs.push({ piece, dir, count: 1 });
  }
  return joined(legs);
}

/** The part of a move between two of its steps. @type {(move: Move, from: number, to?: number) => Move} */
export const partOf = (move, from, to) => moveBy(move.piece, stepsOf(move).slice(from, to));

/** All that the first piece of a run of moves does in it, as one move. @type {(run: Move[]) => Move} */
export const leadingMove = (run) =>
  moveBy(run[0].piece, run.filter(({ piece }) => piece === run[0].piece).flatMap(stepsOf));
