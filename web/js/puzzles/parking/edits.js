// Changes to a lot, each giving a new one. The engine decides whether the outcome is a puzzle.

import { cellAt, clamp, covers, HEADINGS, inside, pieceAt, pieceNamed, sameCell, sideOf } from "../../ui/geometry.js";

/** The exit on one side of the lot, level with a cell. @type {(layout: Layout, side: Heading, cell: Cell) => Cell} */
function exitOn({ width, height }, side, cell) {
  const [row, col] = [clamp(cell.row, 0, height - 1), clamp(cell.col, 0, width - 1)];
  return { n: { row: -1, col }, s: { row: height, col }, w: { row, col: -1 }, e: { row, col: width } }[side];
}

/** Brings the exit to the target's lane, on the same side if it can. @type {(layout: Layout) => Layout} */
function withExitInLane(layout) {
  const car = pieceNamed(layout, layout.target);
  if (!car || !layout.exit) return layout;
  const side = sideOf(layout, layout.exit);
  const across = side === "w" ? "w" : "e";
  const down = side === "n" ? "n" : "s";
  return { ...layout, exit: exitOn(layout, car.width > car.height ? across : down, car) };
}

/** The cell of the frame that faces the exit, across the lot. @type {(layout: Layout) => Cell} */
export function otherExit(layout) {
  const exit = /** @type {Cell} */ (layout.exit);
  return exitOn(layout, /** @type {const} */ ({ n: "s", s: "n", w: "e", e: "w" })[sideOf(layout, exit)], exit);
}

/**
 * Puts the exit on the side nearest to a point. A corner has two sides, and takes the other if the exit is there
 * already.
 * @type {(layout: Layout, point: Cell) => Layout}
 */
export function placeExit(layout, point) {
  const { width, height } = layout;
  const cell = cellAt(point);
  const gaps = { e: width - point.col, w: point.col, s: height - point.row, n: point.row };
  const [nearest, second] = HEADINGS.toSorted((a, b) => gaps[a] - gaps[b]);
  const exit = exitOn(layout, nearest, cell);
  const turns = layout.exit && sameCell(exit, layout.exit) && inside(layout, cell) && gaps[second] <= 1;
  return { ...layout, exit: turns ? exitOn(layout, second, cell) : exit };
}

/** @type {(layout: Layout, box: Box) => Layout} */
export const parkCar = (layout, box) => ({ ...layout, pieces: [...layout.pieces, { ...box, name: "" }] });

/** @type {(layout: Layout, car: Piece, to: Cell) => Layout} */
export function moveCar(layout, car, { row, col }) {
  const moved = { ...layout, pieces: layout.pieces.map((piece) => (piece === car ? { ...car, row, col } : piece)) };
  const changedLane = car.width > car.height ? row !== car.row : col !== car.col;
  return car.name === layout.target && changedLane ? withExitInLane(moved) : moved;
}

/** @type {(layout: Layout, car: Piece) => Layout} */
export const makeTarget = (layout, car) => withExitInLane({ ...layout, target: car.name });

/** @type {(box: Box) => Cell[]} */
const cellsOf = ({ row, col, width, height }) =>
  Array.from({ length: width * height }, (_, i) => ({ row: row + Math.floor(i / width), col: col + (i % width) }));

/**
 * Walls up a box's empty cells, or opens them if `from` was a wall.
 * @type {(layout: Layout, box: Box, from: Cell) => Layout}
 */
export function toggleWalls(layout, box, from) {
  const walls = layout.walls ?? [];
  const built = walls.some((cell) => sameCell(cell, from)) ? [] : cellsOf(box).filter((cell) => !pieceAt(layout, cell));
  return { ...layout, walls: [...walls.filter((cell) => !covers(box, cell)), ...built] };
}

/**
 * Removes all that touches a box but the target, without which there would be no puzzle.
 * @type {(layout: Layout, box: Box) => Layout}
 */
export const eraseBox = (layout, box) => ({
  ...layout,
  pieces: layout.pieces.filter((car) => car.name === layout.target || !cellsOf(car).some((cell) => covers(box, cell))),
  walls: layout.walls?.filter((cell) => !covers(box, cell)),
});

/**
 * Moves the right and bottom kerbs. The target is pushed in, and what it meets or is left outside goes.
 * @type {(layout: Layout, width: number, height: number) => Layout}
 */
export function resizeLot(layout, width, height) {
  const lot = { ...layout, width, height };
  const old = /** @type {Piece} */ (pieceNamed(layout, layout.target));
  const target = { ...old, row: Math.min(old.row, height - old.height), col: Math.min(old.col, width - old.width) };
  /** @param {Cell} cell */
  const stays = (cell) => inside(lot, cell) && !covers(target, cell);
  const pieces = [target, ...layout.pieces.filter((car) => car !== old && cellsOf(car).every(stays))];
  const exit = layout.exit && exitOn(lot, sideOf(layout, layout.exit), layout.exit);
  const resized = { ...lot, pieces, exit, walls: layout.walls?.filter(stays) };
  return sameCell(old, target) ? resized : withExitInLane(resized);
}
