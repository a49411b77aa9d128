import { cellAt, inside, pieceAt, pieceNamed, sameCell } from "../../ui/geometry.js";
import { carrying, tapping } from "../../ui/strokes.js";

/** Arranging a tray: two tiles are swapped by dragging one on to the other, or by tapping both. @type {PuzzleEditor} */
export const trayEditor = {
  verb: "Arrange",
  tools: { swap: { name: "Swap", tip: "Drag one tile on to another.", drags: true } },

  press(point, context) {
    const { layout, chosen, mark, commit } = context;
    if (!inside(layout, point)) return;
    const from = cellAt(point);
    const tile = pieceAt(layout, from);
    const waiting = pieceNamed(layout, chosen);

    /** Either cell may be the gap. @param {Cell} other */
    function swapWith({ row, col }) {
      const to = { row, col };
      const pieces = layout.pieces.map((piece) => ({
        ...piece,
        ...(sameCell(piece, from) ? to : sameCell(piece, to) && from),
      }));
      commit({ ...layout, pieces });
    }

    function tap() {
      if (waiting && waiting !== tile) swapWith(waiting);
      else mark({ chosen: waiting ? undefined : tile?.name });
    }

    return tile ? carrying(context, tile, point, (to) => (sameCell(to, from) ? tap() : swapWith(to))) : tapping(tap);
  },
};
