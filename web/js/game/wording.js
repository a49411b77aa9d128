// Moves and the engine's sentences in a player's words. Pieces from a picture go by their colours.

import { memo } from "../core/changes.js";

const namesOf = memo(
  (/** @type {Doc["paints"]} */ paints, /** @type {Layout=} */ layout, /** @type {PuzzlePlugin=} */ puzzle) =>
    new Map(Object.entries((paints && layout && puzzle?.words.names?.(layout, paints)) ?? {})),
);

/**
 * What a piece is called, if not by its name: "green car".
 * @type {(place: Place, piece: string) => string | undefined}
 */
const called = ({ doc, layout, puzzle }, piece) => namesOf(doc.paints, layout, puzzle).get(piece);

/** A piece in the middle of a sentence: "the green car", or "C". @type {(place: Place, piece: string) => string} */
export function pieceText(place, piece) {
  const name = called(place, piece);
  return name ? `the ${name}` : piece;
}

/** @type {(place: Place, sentence: Sentence) => string} */
export const sentenceText = (place, { parts }) =>
  parts
    .map((part, i) => (i % 2 ? pieceText(place, part) : part))
    .join("")
    .replace(/^the /, "The ");

/** A run that begins with move number `i` of an answer. @type {(place: Place, moves: Move[], i?: number) => string} */
export function runText(place, moves, i = 0) {
  const { layout, puzzle } = place;
  if (!layout || !puzzle || moves.length === 0) return "";
  const name = called(place, moves[0].piece);
  return (moves.length > 1 && puzzle.words.run?.(moves, name)) || puzzle.words.move(moves[0], i, layout, name);
}

/**
 * Why a move of a replay is made, or else the stage that it is part of.
 * @type {(place: Place, replay: Replay, i: number) => string}
 */
export function reasonText(place, { why, stages }, i) {
  const sentence = why?.[i] ?? stages?.find(({ to }) => i < to);
  return sentence ? sentenceText(place, sentence) : "";
}
