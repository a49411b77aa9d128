// Drawing a tray and its goal. The engine decides whether the outcome is a puzzle.

import { cellAt, clamp, inside, nearestCell, pieceAt, sameCell, span } from "../../ui/geometry.js";
import { toast } from "../../ui/notices.js";
import { carrying, sketching } from "../../ui/strokes.js";
import { listed } from "../../ui/words.js";

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  a.row < b.row + b.height && b.row < a.row + a.height && a.col < b.col + b.width && b.col < a.col + a.width;

/**
 * The nearest place to a cell at which a block is inside a tray.
 * @type {(tray: Layout, block: Box, cell: Cell) => Cell}
 */
const pushedIn = (tray, { width, height }, { row, col }) => ({
  row: clamp(row, 0, tray.height - height),
  col: clamp(col, 0, tray.width - width),
});

/** @type {(block: Piece) => Box | undefined} */
const goalOf = (block) => block.home && { ...block, ...block.home };

/** Takes the goal from a block if another's needs those cells. @type {(block: Piece, goal?: Box) => Piece} */
function yielding(block, goal) {
  const own = goalOf(block);
  return own && goal && overlap(own, goal) ? { ...block, home: undefined } : block;
}

/** @type {(context: EditContext, from: Cell) => Stroke} */
function blockStroke(context, from) {
  const { layout, commit } = context;
  let box = span(from, from);
  /** A thumb overshoots, so the box stays as it was when it would cover a block. @param {Cell} point */
  function boxTo(point) {
    const wanted = span(from, nearestCell(layout, point));
    if (!layout.pieces.some((block) => overlap(block, wanted))) box = wanted;
    return box;
  }
  return sketching(context, boxTo, (drawn) =>
    commit(
      { ...layout, pieces: [...layout.pieces, { ...drawn, name: "" }] },
      { refusal: "One cell has to stay empty." },
    ),
  );
}

/**
 * A drag gives a block its goal, and a tap takes that away.
 * @type {(context: EditContext, block: Piece, from: Cell) => Stroke}
 */
function goalStroke(context, block, from) {
  const { layout, commit } = context;
  let dragged = false;
  /** @param {Cell} point */
  function boxTo({ row, col }) {
    const to = { row: block.row + Math.round(row - from.row), col: block.col + Math.round(col - from.col) };
    dragged ||= !sameCell(to, block);
    return { ...block, ...pushedIn(layout, block, to) };
  }
  return sketching(context, boxTo, (goal) => {
    if (!dragged && !block.home) return toast(`Drag block ${block.name} to where it must end.`);
    const home = dragged ? { row: goal.row, col: goal.col } : undefined;
    const pieces = layout.pieces.map((other) => (other === block ? { ...block, home } : yielding(other, home && goal)));
    commit({ ...layout, pieces }, { refusal: "One block has to keep its goal. Give another block one first." });
  });
}

/**
 * Removes all that touches a box, but for the last block with a goal.
 * @type {(context: EditContext, box: Box) => void}
 */
function erase({ layout, commit }, box) {
  const pieces = layout.pieces.filter((block) => !overlap(block, box));
  if (!pieces.some(({ home }) => home)) pieces.push(layout.pieces[0]);
  if (pieces.length < layout.pieces.length) commit({ ...layout, pieces });
  else if (overlap(layout.pieces[0], box)) toast("One block with a goal has to stay. Give another block one first.");
}

/**
 * Moves the right and bottom sides. The first block and its goal are pushed in; what they meet or is left outside
 * goes.
 * @type {(context: EditContext, width: number, height: number) => void}
 */
function resize({ layout, commit }, width, height) {
  const tray = { ...layout, width, height };
  const [old, ...others] = layout.pieces;
  if (old.width > width || old.height > height) return toast(`Block ${old.name} would not fit.`);
  const first = { ...old, ...pushedIn(tray, old, old), home: pushedIn(tray, old, old.home ?? old) };
  /** @param {Box} box */
  const fits = (box) => inside(tray, { row: box.row + box.height - 1, col: box.col + box.width - 1 });
  const kept = others.filter((block) => fits(block) && fits(goalOf(block) ?? block) && !overlap(block, first));
  const lost = others.filter((block) => !kept.includes(block)).map(({ name }) => name);
  const pieces = [first, ...kept.map((block) => yielding(block, goalOf(first)))];
  if (!commit({ ...tray, pieces }) || lost.length === 0) return;
  const [blocks, them] = lost.length > 1 ? ["blocks", "them"] : ["block", "it"];
  toast(`That left no room for ${blocks} ${listed(lost)}. Undo brings ${them} back.`);
}

/** @type {PuzzleEditor["press"]} */
function press(point, context) {
  const { layout, tool, commit } = context;
  const [from, block] = [cellAt(point), pieceAt(layout, point)];
  if (!inside(layout, from)) return;
  if (tool === "target") return block && goalStroke(context, block, point);
  if (tool === "erase") {
    /** @param {Cell} to */
    const boxTo = (to) => span(from, nearestCell(layout, to));
    return sketching(context, boxTo, (box) => erase(context, box));
  }
  if (!block) return blockStroke(context, from);
  return carrying(context, block, point, (to) => {
    const pieces = layout.pieces.map((other) => (other === block ? { ...block, ...to } : other));
    commit({ ...layout, pieces }, { refusal: `There is no room for block ${block.name} there.` });
  });
}

/** @type {PuzzleEditor} */
export const blocksEditor = {
  verb: "Draw",
  tools: {
    block: { name: "Block", tip: "Drag over empty cells.", drags: true },
    target: { name: "Goal", tip: "Drag a block to where it must end.", drags: true },
    erase: { name: "Erase", tip: "Pick a block." },
  },
  press,
  erase,
  resize,
};
