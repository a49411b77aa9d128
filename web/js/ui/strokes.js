// What the puzzles share in turning a drag into a move or an edit.

import { along, clamp, shifted } from "./geometry.js";

/** A press that wanders less than this, in cells, is a tap. */
const TAP = 0.15;

/** @type {(from: Cell, to: Cell) => boolean} */
export const tapped = (from, to) => Math.hypot(to.row - from.row, to.col - from.col) < TAP;

/**
 * How far a drag has gone along a move, within what the move allows.
 * @type {(move: Move, from: Cell, to: Cell) => number}
 */
export const pulled = ({ dir, count }, from, to) => clamp(along(from, to, dir), 0, count);

/**
 * The marks that show pieces part of the way along a move.
 * @type {(pieces: string[], move: Move, from: Cell, to: Cell) => Marks}
 */
export const holding = (pieces, move, from, to) => ({
  held: { pieces, by: shifted({ row: 0, col: 0 }, move.dir, pulled(move, from, to)) },
});

/** A stroke that acts where it ends. @type {(act: (point: Cell) => unknown) => Stroke} */
export const tapping = (act) => ({ move() {}, end: act, isTap: true });

/**
 * A stroke that sketches a box and then acts on it.
 * @type {(context: EditContext, boxTo: (point: Cell) => Box, act: (box: Box) => unknown) => Stroke}
 */
export const sketching = ({ mark }, boxTo, act) => ({
  move: (point) => mark({ sketch: boxTo(point) }),
  end: (point) => act(boxTo(point)),
});

/**
 * A stroke that takes a piece to another cell.
 * @type {(context: EditContext, piece: Piece, from: Cell, drop: (to: Cell) => unknown) => Stroke}
 */
export function carrying({ layout, mark }, piece, from, drop) {
  /** @param {Cell} point */
  const offset = (point) => ({
    row: clamp(point.row - from.row, -piece.row, layout.height - piece.height - piece.row),
    col: clamp(point.col - from.col, -piece.col, layout.width - piece.width - piece.col),
  });
  return {
    move: (point) => mark({ held: { pieces: [piece.name], by: offset(point) } }),
    end(point) {
      const by = offset(point);
      drop({ row: piece.row + Math.round(by.row), col: piece.col + Math.round(by.col) });
    },
  };
}
