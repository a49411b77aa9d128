// Shifting blocks: a drag leads one through the empty cells, round corners too.

import { along, HEADINGS, pieceAt, sameCell, shifted } from "../../ui/geometry.js";
import { choosingKeys } from "../../ui/piece-keys.js";
import { tapped } from "../../ui/strokes.js";

/** @type {PlayInput["press"]} */
function press(from, { layout, legal, routes, mark, play }) {
  const block = pieceAt(layout, from);
  const own = routes.filter(({ piece }) => piece === block?.name);
  if (!block || own.length === 0) return;
  /** @param {Cell} cell */
  const routeTo = (cell) => own.find(({ to }) => sameCell(to, cell));
  /** @type {Cell} The cell that the block's corner has been led to. */
  let at = block;
  let dragged = false;

  /**
   * Leads the block after the pointer as far as there is room, and gives where to draw it.
   * @type {(point: Cell) => Cell}
   */
  const follow = (point) => {
    const wanted = { row: block.row + point.row - from.row, col: block.col + point.col - from.col };
    const open = HEADINGS.filter((dir) => sameCell(shifted(at, dir, 1), block) || routeTo(shifted(at, dir, 1)));
    const dir = open.reduce((a, b) => (along(at, wanted, b) > along(at, wanted, a) ? b : a));
    const pull = Math.max(0, along(at, wanted, dir));
    if (pull <= 0.5) return shifted(at, dir, pull);
    at = shifted(at, dir, 1);
    return follow(point);
  };

  /** A tap nudges the block towards the side that was tapped, or else any way that it can go. */
  const nudge = () => {
    const middle = { row: block.row + block.height / 2, col: block.col + block.width / 2 };
    const moves = legal.filter(({ piece }) => piece === block.name);
    return { ...moves.reduce((a, b) => (along(middle, from, b.dir) > along(middle, from, a.dir) ? b : a)), count: 1 };
  };

  mark({ chosen: block.name });
  return {
    move(point) {
      const { row, col } = follow(point);
      dragged ||= !tapped(from, point);
      mark({ held: { pieces: [block.name], by: { row: row - block.row, col: col - block.col } } });
    },
    end(point) {
      follow(point);
      const route = routeTo(at);
      if (route) play(...route.moves);
      else if (!dragged) play(nudge());
    },
  };
}

/** @type {PlayInput} */
export const shifting = { press, key: choosingKeys("Block") };
