// Driving: drags, taps and keys become a car's moves.

import { along, pieceAt } from "../../ui/geometry.js";
import { choosingKeys } from "../../ui/piece-keys.js";
import { holding, pulled, tapped } from "../../ui/strokes.js";

/** @type {PlayInput["press"]} */
function press(from, { layout, legal, mark, play, wins }) {
  const car = pieceAt(layout, from);
  const own = legal.filter(({ piece }) => piece === car?.name);
  if (!car || own.length === 0) return;
  /** The move that leads from one point towards another, or else any. @type {(a: Cell, b: Cell) => Move} */
  const towards = (a, b) => own.find(({ dir }) => along(a, b, dir) > 0) ?? own[0];
  const middle = { row: car.row + car.height / 2, col: car.col + car.width / 2 };
  mark({ chosen: car.name });

  return {
    move: (to) => mark(holding([car.name], towards(from, to), from, to)),
    end(to) {
      if (tapped(from, to)) return play({ ...towards(middle, to), count: 1 });
      const move = towards(from, to);
      const count = Math.round(pulled(move, from, to));
      // A finger can hardly drag past the edge of a phone, so reaching the exit counts as taking it.
      if (count > 0) play(count === move.count - 1 && wins(move) ? move : { ...move, count });
    },
  };
}

/** @type {PlayInput} */
export const driving = { press, key: choosingKeys("Car") };
