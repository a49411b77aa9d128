// Pointers and keys on the board. In the editor the keyboard makes the same strokes that a pointer does.

import { memo, watch } from "../core/changes.js";
import { here } from "../core/here.js";
import { MOVE_MS, playMoves, shownPiece, tryMoves } from "../game/game.js";
import { replayOf, stepBy, stopPlaying, togglePlaying } from "../game/playback.js";
import { editContext } from "../game/rewrite.js";
import { cursorOf } from "../modes/drawing.js";
import { promptOf, rulesOf } from "../modes/table.js";
import { byId } from "../ui/dom.js";
import { ARROW_KEYS, nearestCell, occupant, shifted, span } from "../ui/geometry.js";
import { announce } from "../ui/notices.js";
import { pointAt } from "./stage.js";

const board = byId("board");

/**
 * The stroke under way, its place, and the pointer that is making it unless the keyboard is.
 * @type {{stroke: Stroke, place: Place, pointer?: number} | undefined}
 */
let active;

/** Ends the stroke at a point, or abandons it. @param {Cell} [point] */
function finish(point) {
  if (!active) return;
  const { stroke, place } = active;
  active = undefined;
  place.mark({ held: undefined, sketch: undefined });
  place.pace = MOVE_MS;
  if (point) stroke.end(point);
}

/**
 * What a puzzle's input is given to play with, unless nothing may be moved now.
 * @type {(place: Place) => PlayContext | undefined}
 */
function playContext(place) {
  const { snapshot, marks, game, puzzle } = place;
  if (rulesOf(place).input !== "play" || !puzzle?.input || !snapshot || snapshot.solved) return;
  return {
    ...snapshot,
    chosen: marks.chosen,
    hinted: shownPiece(game),
    mark: (marks) => place.mark(marks),
    play: (...moves) => playMoves(place, moves),
    wins: (move) => Boolean(tryMoves(place, [move])?.solved),
  };
}

/** @type {(place: Place, point: Cell, pointer?: number) => Stroke | undefined} */
function begin(place, point, pointer) {
  const playing = playContext(place);
  const stroke = playing ? place.puzzle?.input?.press(point, playing) : rulesOf(place).press?.(place, point);
  if (!stroke) return;
  active = { stroke, place, pointer };
  stopPlaying(place);
  stroke.move(point);
  return stroke;
}

/** @type {(cell: Cell) => Cell} */
const middleOf = ({ row, col }) => ({ row: row + 0.5, col: col + 0.5 });

/** @type {(place: Place, layout: Layout, dir: Heading) => void} */
function moveCursor(place, layout, dir) {
  const cursor = nearestCell(layout, shifted(cursorOf(place), dir, 1));
  place.mark({ cursor });
  active?.stroke.move(middleOf(cursor));
  const piece = occupant(layout, cursor) ?? "empty";
  const found = typeof piece !== "string" && editContext(place)?.unplaced.includes(piece.name) ? "empty" : piece;
  const what = typeof found === "string" ? found : `${place.puzzle?.words.piece} ${found.name}`;
  announce(`Row ${cursor.row + 1}, column ${cursor.col + 1}: ${what}`);
}

/**
 * A tool that drags takes a press at each end of the stroke; the others act at once.
 * @type {(place: Place, tool: string) => void}
 */
function pressCursor(place, tool) {
  const point = middleOf(cursorOf(place));
  if (active) return finish(point);
  const stroke = begin(place, point);
  if (!place.puzzle?.editor?.tools[tool].drags || stroke?.isTap) finish(point);
  else if (stroke) announce("Holding. Move with the arrows, then press Space again.");
}

/** Gives whether the key meant something. @type {(place: Place, context: EditContext, key: string) => boolean} */
function editKey(place, context, key) {
  const [dir, cursor] = [ARROW_KEYS[key], cursorOf(place)];
  if (dir) moveCursor(place, context.layout, dir);
  else if (key === " " || key === "Enter") pressCursor(place, context.tool);
  else if (key === "Delete" || key === "Backspace") place.puzzle?.editor?.erase?.(context, span(cursor, cursor));
  else if (key === "Escape") finish();
  else return false;
  return true;
}

/** Gives whether the key meant something. @type {(place: Place, event: KeyboardEvent) => boolean} */
function playKey(place, event) {
  const [dir, context, replay] = [ARROW_KEYS[event.key], playContext(place), replayOf(place)];
  if (event.key === "Enter") promptOf(place).main?.run();
  else if (context) return Boolean(place.puzzle?.input?.key(event, dir, context));
  else if (dir && replay) stepBy(place, dir === "e" || dir === "s" ? 1 : -1);
  else if (event.key === " " && replay) togglePlaying(place);
  else if (event.key === " ") promptOf(place).main?.run();
  else return false;
  return true;
}

export function startGestures() {
  /** @param {PointerEvent} event */
  const isActive = ({ pointerId }) => pointerId === active?.pointer;
  board.addEventListener("pointerdown", (event) => {
    // A second finger ends the stroke, which leaves the two free to pan and pinch.
    finish();
    if (event.button === 0 && event.isPrimary) begin(here(), pointAt(event), event.pointerId);
    if (active) board.setPointerCapture(event.pointerId);
  });
  board.addEventListener("pointermove", (event) => isActive(event) && active?.stroke.move(pointAt(event)));
  board.addEventListener("pointerup", (event) => isActive(event) && finish(pointAt(event)));
  board.addEventListener("pointercancel", (event) => isActive(event) && finish());
  // A finger that holds a piece must not scroll the page, but any other finger may.
  board.addEventListener("touchmove", (event) => active && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  board.addEventListener("blur", () => active?.pointer === undefined && finish());
  board.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const context = rulesOf(here()).input === "draw" && editContext(here());
    if (context ? editKey(here(), context, event.key) : playKey(here(), event)) event.preventDefault();
  });

  // A stroke is about the puzzle that it began on.
  const abandon = memo(() => finish());
  watch(() => abandon(here(), here().key, rulesOf(here()).input));
}
