// A run of one piece's moves is pointed out as one move, whose `turns` are its straight legs after the first.

/** @type {(move: Move) => Move[]} */
export const legsOf = (move) => [move, ...(move.turns ?? [])];

/** The direction of each one-cell step. @type {(move: Move) => Move["dir"][]} */
export const stepsOf = (move) => legsOf(move).flatMap(({ dir, count }) => Array(count).fill(dir));

/** All that the first piece of a run of moves does in it, as one move. @type {(run: Move[]) => Move} */
export function leadingMove(run) {
  /** @type {Move[]} */
  const legs = [];
  for (const move of run.filter(({ piece }) => piece === run[0].piece)) {
    const last = legs.at(-1);
    if (last?.dir === move.dir) last.count += move.count;
    else legs.push({ ...move });
  }
  const [first, ...turns] = legs;
  return turns.length > 0 ? { ...first, turns } : first;
}
