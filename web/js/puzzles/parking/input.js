// Driving: drags, taps and keys become a car's moves.

import { along, pieceAt, pieceNamed } from "../../ui/geometry.js";
import { announce } from "../../ui/notices.js";
import { holding, pulled, tapped } from "../../ui/strokes.js";
import { DIRECTION } from "../../ui/words.js";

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

/** @type {(car: Piece, context: PlayContext) => void} */
function choose({ name, row, col }, { legal, mark }) {
  mark({ chosen: name });
  const moves = legal.filter(({ piece }) => piece === name).map(({ dir, count }) => `${DIRECTION[dir]} ${count}`);
  const can = moves.length ? `can go ${moves.join(" or ")}` : "is boxed in";
  announce(`Car ${name}, row ${row + 1}, column ${col + 1}, ${can}`);
}

/** @type {PlayInput["key"]} */
function key({ key, shiftKey }, dir, context) {
  const { layout, legal, chosen, hinted, mark, play } = context;
  if (dir) {
    const name = chosen ?? hinted ?? layout.target;
    const move = legal.find((move) => move.dir === dir && move.piece === name);
    mark({ chosen: name });
    if (move) play({ ...move, count: shiftKey ? move.count : 1 });
    else announce(`Car ${name} cannot go ${DIRECTION[dir]}`);
    return true;
  }
  const index = layout.pieces.findIndex(({ name }) => name === chosen);
  const next = layout.pieces.at(shiftKey ? Math.max(index, 0) - 1 : (index + 1) % layout.pieces.length);
  const car = key === " " ? next : (pieceNamed(layout, key) ?? pieceNamed(layout, key.toUpperCase()));
  if (car) choose(car, context);
  return Boolean(car);
}

/** @type {PlayInput} */
export const driving = { press, key };
