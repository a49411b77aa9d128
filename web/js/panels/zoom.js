// Magnifies a large board inside its frame, which then scrolls.

import { changed, memo, watch } from "../core/changes.js";
import { here } from "../core/here.js";
import { byId, onClick, setEnabled, setVisible } from "../ui/dom.js";

const board = byId("board");
/** Boards up to this many cells across are legible whole, even on a phone. */
const LEGIBLE = 10;
let zoom = 1;

/** @param {Place} place */
function mostZoom({ layout, puzzle }) {
  const side = layout ? Math.max(layout.width, layout.height) : 0;
  return Math.min(puzzle?.mostZoom ?? 16, 2 ** Math.ceil(Math.log2(Math.max(1, side / LEGIBLE))));
}

/** What was in the middle of the frame stays there. @param {number} wanted */
function setZoom(wanted) {
  if (wanted === zoom) return;
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = board;
  const ratio = wanted / zoom;
  zoom = wanted;
  board.style.setProperty("--zoom", String(zoom));
  board.classList.toggle("zoomed", zoom > 1);
  board.scrollTo(
    (scrollLeft + clientWidth / 2) * ratio - clientWidth / 2,
    (scrollTop + clientHeight / 2) * ratio - clientHeight / 2,
  );
  changed();
}

/**
 * Scrolls the frame, and not the page, to where a piece is going, if that is near the edge or out of sight.
 * @param {SVGSVGElement} svg
 * @param {Point} point in the drawing's units
 */
export function keepInSight(svg, point) {
  if (zoom === 1) return;
  const { left, top, width, height } = board.getBoundingClientRect();
  const { x, y } = new DOMPoint(point.x, point.y).matrixTransform(svg.getScreenCTM() ?? undefined);
  const [across, down] = [x - left - width / 2, y - top - height / 2];
  if (Math.abs(across) > width / 3 || Math.abs(down) > height / 3) board.scrollBy(across, down);
}

export function startZoom() {
  onClick("zoom-in", () => setZoom(zoom * 2));
  onClick("zoom-out", () => setZoom(zoom / 2));
  const resetFor = memo(() => setZoom(1));
  watch(() => {
    const most = mostZoom(here());
    resetFor(here().doc.id);
    setZoom(Math.min(zoom, most));
    setVisible("zoom", most > 1);
    setEnabled("zoom-in", zoom < most);
    setEnabled("zoom-out", zoom > 1);
  });
}
