// The engine lists a move round corners as its straight legs. To a player it is one move, with one hint, one row in the
// list and one Undo. So legs are joined as they come from the engine, and parted as they go to it.

import { joined, legsOf } from "../ui/moves.js";

/** @type {<R extends Pick<Result, "metric" | "moves" | "why" | "stages">>(result: R) => R} */
function whole(result) {
  const { metric, moves: legs, why, stages } = result;
  if (metric !== "moves" || !legs) return result;
  const starts = [...legs.keys()].filter((i) => legs[i].piece !== legs[i - 1]?.piece);
  /** The index of the move that a leg is part of. @param {number} leg */
  const moveOf = (leg) => starts.findLastIndex((start) => start <= leg);
  return {
    ...result,
    moves: starts.map((start, i) => joined(legs.slice(start, starts[i + 1]))),
    why: why && starts.map((start) => ({ ...why[start], for: why[start].for && moveOf(why[start].for) })),
    stages: stages?.map((stage) => ({ ...stage, from: moveOf(stage.from), to: moveOf(stage.to - 1) + 1 })),
  };
}

/** @type {(verdict: Verdict) => Verdict} */
const wholeVerdict = (verdict) => ({ ...whole(verdict), expected: verdict.expected && whole(verdict.expected) });

/** Counted in steps, a slip may be a later leg of a move. The legs before it are then the better move. @type {(slip: Slip, game: Move[]) => Slip} */
function wholeSlip({ index: leg, lost, better, rest = [] }, game) {
  const [index, offset] = game.flatMap((move, i) => legsOf(move).map((_, j) => [i, j]))[leg];
  return { index, lost, better: joined(offset ? legsOf(game[index]).slice(0, offset) : [better, ...rest]) };
}

/** @type {(engine: Engine) => Engine} */
export function withWholeMoves(engine) {
  /** @type {Partial<Engine>} */
  const changes = {
    after: (moves) => engine.after(moves.flatMap(legsOf)),
    write: (moves) => engine.write(moves.flatMap(legsOf)),
    async solve(position, controls) {
      const report = controls?.onProgress;
      /** @type {Controls["onProgress"]} */
      const onProgress = report && ((progress) => report({ ...progress, best: progress.best && whole(progress.best) }));
      const moves = position.moves?.flatMap(legsOf) ?? [];
      return whole(await engine.solve({ ...position, moves }, { ...controls, onProgress }));
    },
    async check(...question) {
      const verdicts = await engine.check(...question);
      return "error" in verdicts ? verdicts : verdicts.map(wholeVerdict);
    },
    async checkOne(...question) {
      const verdict = await engine.checkOne(...question);
      return "message" in verdict ? wholeVerdict(verdict) : verdict;
    },
    async firstSlip(source, game, controls) {
      const found = await engine.firstSlip(source, game.flatMap(legsOf), controls);
      return "slip" in found && found.slip ? { slip: wholeSlip(found.slip, game) } : found;
    },
  };
  return Object.assign(Object.create(engine), changes);
}
