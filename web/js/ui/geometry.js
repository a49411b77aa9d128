// Cells, boxes and directions. Whether a move is allowed is for the engine to say.

import { legsOf } from "./moves.js";

/** @type {Record<Move["dir"], Cell>} */
export const STEP = {
  n: { row: -1, col: 0 },
  s: { row: 1, col: 0 },
  w: { row: 0, col: -1 },
  e: { row: 0, col: 1 },
  left: { row: 0, col: 0 },
  right: { row: 0, col: 0 },
};

/** @type {Heading[]} */
export const HEADINGS = ["e", "w", "s", "n"];

/** @type {Record<string, Heading | undefined>} */
export const ARROW_KEYS = { ArrowUp: "n", ArrowDown: "s", ArrowLeft: "w", ArrowRight: "e" };

/** Degrees clockwise from east. */
export const ANGLE = { e: 0, s: 90, w: 180, n: 270 };

/** The angle of an offset, in degrees clockwise from east. @type {(offset: Cell) => number} */
export const angleOf = ({ row, col }) => (Math.atan2(row, col) * 180) / Math.PI;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @type {(point: Cell) => Cell} */
export const cellAt = (point) => ({ row: Math.floor(point.row), col: Math.floor(point.col) });

/** @type {(a: Cell, b: Cell) => boolean} */
export const sameCell = (a, b) => a.row === b.row && a.col === b.col;

/** @type {(box: Box, point: Cell) => boolean} */
export const covers = (box, { row, col }) =>
  row >= box.row && row < box.row + box.height && col >= box.col && col < box.col + box.width;

/** @type {(layout: Layout, point: Cell) => Piece | undefined} */
export const pieceAt = (layout, point) => layout.pieces.find((piece) => covers(piece, point));

/** @type {(layout: Layout, cell: Cell) => Piece | "wall" | undefined} */
export const occupant = (layout, cell) =>
  layout.walls?.some((wall) => sameCell(wall, cell)) ? "wall" : pieceAt(layout, cell);

/** @type {(layout: Layout, name: string | null | undefined) => Piece | undefined} */
export const pieceNamed = (layout, name) => layout.pieces.find((piece) => piece.name === name);

/** @type {(layout: Layout, point: Cell) => boolean} */
export const inside = ({ width, height }, point) => covers({ row: 0, col: 0, width, height }, point);

/** @type {(layout: Layout, point: Cell) => Cell} */
export const nearestCell = ({ width, height }, point) =>
  cellAt({ row: clamp(point.row, 0, height - 1), col: clamp(point.col, 0, width - 1) });

/** The box with two cells at its corners. @type {(a: Cell, b: Cell) => Box} */
export const span = (a, b) => ({
  row: Math.min(a.row, b.row),
  col: Math.min(a.col, b.col),
  width: Math.abs(a.col - b.col) + 1,
  height: Math.abs(a.row - b.row) + 1,
});

/** How far `to` lies beyond `from` in a direction. @type {(from: Cell, to: Cell, dir: Move["dir"]) => number} */
export const along = (from, to, dir) => (to.row - from.row) * STEP[dir].row + (to.col - from.col) * STEP[dir].col;

/**
 * The side of the board that a cell is nearest to, or furthest beyond.
 * @type {(layout: Layout, cell: Cell) => Heading}
 */
export function sideOf({ width, height }, { row, col }) {
  const gaps = { e: width - 1 - col, w: col, s: height - 1 - row, n: row };
  return HEADINGS.reduce((a, b) => (gaps[b] < gaps[a] ? b : a));
}

/** @type {(cell: Cell, dir: Move["dir"], count: number) => Cell} */
export const shifted = ({ row, col }, dir, count) => ({
  row: row + STEP[dir].row * count,
  col: col + STEP[dir].col * count,
});

/** How far a move takes its piece. @type {(move: Move) => Cell} */
export const offsetOf = (move) => legsOf(move).reduce((at, leg) => shifted(at, leg.dir, leg.count), { row: 0, col: 0 });

/**
 * Where each piece stands after some moves.
 * @param {Layout} layout
 * @param {Move[]} moves
 * @returns {Map<string, Box>}
 */
export function boxesAfter(layout, moves) {
  const boxes = new Map(layout.pieces.map(({ name, row, col, width, height }) => [name, { row, col, width, height }]));
  for (const { piece, dir, count } of moves) {
    const box = boxes.get(piece);
    if (!box) continue;
    box.row += STEP[dir].row * count;
    box.col += STEP[dir].col * count;
  }
  return boxes;
}
