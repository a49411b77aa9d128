import { along, pieceAt, pieceNamed, sameCell, shifted } from "../../ui/geometry.js";
import { announce } from "../../ui/notices.js";
import { holding, pulled, tapped } from "../../ui/strokes.js";
import { DIRECTION } from "../../ui/words.js";

/** A tile in line with the gap goes towards it, pushing those in between. @type {PlayInput} */
export const sliding = {
  press(from, { layout, legal, mark, play }) {
    const tile = pieceAt(layout, from);
    if (!tile) return;
    for (const move of legal) {
      const front = /** @type {Piece} */ (pieceNamed(layout, move.piece));
      const behind = along(tile, front, move.dir);
      if (behind < 0 || !sameCell(shifted(tile, move.dir, behind), front)) continue;
      const pushed = Array.from(
        { length: behind + 1 },
        (_, i) => pieceAt(layout, shifted(front, move.dir, -i))?.name ?? "",
      );
      return {
        move: (to) => mark(holding(pushed, move, from, to)),
        end(to) {
          if (!tapped(from, to) && pulled(move, from, to) <= 0.25) return;
          play(...pushed.map((piece) => ({ ...move, piece })));
        },
      };
    }
  },

  key(_, dir, { legal, play }) {
    const move = legal.find((move) => move.dir === dir);
    if (move) play(move);
    else if (dir) announce(`No tile can go ${DIRECTION[dir]}`);
    return Boolean(dir);
  },
};
