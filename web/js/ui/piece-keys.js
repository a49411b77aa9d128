// Playing by keys, where a letter chooses a piece and the arrows slide it.

import { pieceNamed } from "./geometry.js";
import { announce } from "./notices.js";
import { DIRECTION } from "./words.js";

/** @type {(noun: string, piece: Piece, context: PlayContext) => void} */
function choose(noun, { name, row, col }, { legal, mark }) {
  mark({ chosen: name });
  const moves = legal.filter(({ piece }) => piece === name).map(({ dir, count }) => `${DIRECTION[dir]} ${count}`);
  const can = moves.length ? `can go ${moves.join(" or ")}` : "is boxed in";
  announce(`${noun} ${name}, row ${row + 1}, column ${col + 1}, ${can}`);
}

/** `noun` begins a sentence about a piece: "Car". @type {(noun: string) => PlayInput["key"]} */
export const choosingKeys =
  (noun) =>
  ({ key, shiftKey }, dir, context) => {
    const { layout, legal, chosen, hinted, mark, play } = context;
    if (dir) {
      const name = chosen ?? hinted ?? layout.pieces[0].name;
      const move = legal.find((move) => move.dir === dir && move.piece === name);
      mark({ chosen: name });
      if (move) play({ ...move, count: shiftKey ? move.count : 1 });
      else announce(`${noun} ${name} cannot go ${DIRECTION[dir]}`);
      return true;
    }
    const index = layout.pieces.findIndex(({ name }) => name === chosen);
    const next = layout.pieces.at(shiftKey ? Math.max(index, 0) - 1 : (index + 1) % layout.pieces.length);
    const piece = key === " " ? next : (pieceNamed(layout, key) ?? pieceNamed(layout, key.toUpperCase()));
    if (piece) choose(noun, piece, context);
    return Boolean(piece);
  };
