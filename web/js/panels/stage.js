// panels/ are the parts of the page that the places share. Each draws itself from the place on show, and may use
// modes/, and any folder that modes/ may use.

// The drawing of the board, through the puzzle's plug-in.

import { memo, watch } from "../core/changes.js";
import { openingLayout } from "../core/examples.js";
import { here } from "../core/here.js";
import { replayOf } from "../game/playback.js";
import { rulesOf } from "../modes/table.js";
import { PUZZLES } from "../puzzles/table.js";
import { byId, setText } from "../ui/dom.js";
import { keepInSight } from "./zoom.js";

const frame = byId("frame");
const board = byId("board");
const DRAWING_KEYS = "Arrows move the cursor. Space starts and ends a drag, Escape cancels it, and Delete erases.";

/** @type {View | undefined} */
let view;
/** The id of the document that the view is of. */
let drawnFor = "";

/** Where a pointer is, in cells. @type {(event: PointerEvent) => Cell} */
export function pointAt({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(view?.svg.getScreenCTM()?.inverse());
  return { row: y / 100, col: x / 100 };
}

/** @param {Place} place */
const layoutOf = (place) => openingLayout(place.doc) ?? place.layout;

const mount = memo(
  (
    /** @type {Place} */ place,
    /** @type {ViewExtras["paints"]} */ paints,
    /** @type {Picture | undefined} */ picture,
  ) => {
    const layout = /** @type {Layout} */ (layoutOf(place));
    const puzzle = PUZZLES[layout.puzzle];
    view = puzzle.view(layout, { paints, picture });
    const { width, height } = view.svg.viewBox.baseVal;
    const { scrollLeft, scrollTop } = board;
    frame.style.setProperty("--aspect", String(width / height));
    frame.style.setProperty("--cells", String(width / 100));
    board.replaceChildren(view.svg);
    if (scrollLeft || scrollTop) board.scrollTo(scrollLeft, scrollTop);
    return view;
  },
);

/** @param {Place} place */
function draw(place) {
  const { doc, mode, marks, pace, game } = place;
  const { scene, input, showsPicture } = rulesOf(place);
  const layout = layoutOf(place);
  // While the text is broken, its last good drawing stays, faded.
  if (layout) drawnFor = doc.id;
  board.classList.toggle("blank", drawnFor !== doc.id);
  board.classList.toggle("stale", !layout);
  board.classList.toggle("editing", input === "draw");
  const words = layout && PUZZLES[layout.puzzle].words;
  board.ariaLabel = words ? words.drawing(layout) : "No puzzle";
  if (!words) return;
  setText("keys", input === "draw" ? DRAWING_KEYS : words.keys);

  const { svg, show } = mount(
    place,
    doc.paints,
    showsPicture ? doc.picture : undefined,
    openingLayout(doc) ?? place.key,
  );
  const point = show({ moves: [], pace, ...marks, cursor: undefined, ...scene?.(place, mode) });
  const led = game.shown || replayOf(place) || board.matches(":focus-visible");
  if (point && led && !marks.held) keepInSight(svg, point);
}

export function startStage() {
  const redraw = memo(draw);
  watch(() => {
    const place = here();
    redraw(place, place.doc, place.reading, place.marks, place.playing);
  });
}
