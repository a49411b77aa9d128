// The robots' floor. One too large to draw cell by cell is drawn as a map, on which robots are larger than life.

import { label, path, rect } from "../../ui/sprites.js";

/** The drawing is never more robots across than this. */
const MOST_CELLS = 20;

/**
 * The sizes of the drawing and of one cell in it.
 * @typedef {{width: number, height: number, margin: number, cell: {width: number, height: number}}} Plan
 */

/** @type {(layout: Layout) => Plan} */
export function floorPlan(layout) {
  const shrink = Math.min(1, MOST_CELLS / Math.max(layout.width, layout.height));
  const [width, height] = [layout.width, layout.height].map((side) => 100 * Math.max(side * shrink, Math.min(side, 4)));
  const cell = { width: width / layout.width, height: height / layout.height };
  return { width, height, cell, margin: 44 + Math.max(width, height) / 28 };
}

/**
 * Round coordinates along a side, as many as fit in `room` letters.
 * @type {(side: number, room: number) => number[]}
 */
function ticks(side, room) {
  const fits = Math.max(1, room / (String(side).length + 1.5));
  const power = 10 ** Math.max(0, Math.floor(Math.log10(side / fits)));
  const gap = [1, 2, 5, 10].map((n) => n * power).find((n) => side / n <= fits) ?? side;
  return Array.from({ length: Math.floor(side / gap) }, (_, i) => (i + 1) * gap);
}

/**
 * Grid lines go between cells that can be seen, and else at the ticks.
 * @type {(side: number, size: number, marked: number[]) => number[]}
 */
const lines = (side, size, marked) =>
  (size >= 30 ? Array.from({ length: side }, (_, i) => i) : marked).map((i) => i * size);

/** @type {(n: number) => string} */
const short = (n) => n.toLocaleString("en-US", { notation: "compact" });

/** @type {(layout: Layout, plan: Plan) => SVGElement[]} */
export function drawWarehouse(layout, { width, height, margin, cell }) {
  const size = margin * (layout.height < 1000 ? 0.3 : 0.25);
  const [xs, ys] = [ticks(layout.width, width / size), ticks(layout.height, height / size)];
  const grid = [
    ...lines(layout.width, cell.width, xs).map((x) => `M${x} 0V${height}`),
    ...lines(layout.height, cell.height, ys).map((y) => `M0 ${height - y}H${width}`),
  ];
  return [
    rect("surround", -margin, -margin, width + 2 * margin, height + 2 * margin),
    rect("ground", 0, 0, width, height),
    path("grid", grid.join("")),
    rect("wall", -6, -6, width + 12, height + 12, 4),
    rect("wall hazard", -6, -6, width + 12, height + 12, 4),
    label("axis", "North", size, width / 2, -margin * 0.56),
    ...xs.map((x) => label("axis", short(x), size, (x - 0.5) * cell.width, height + margin * 0.56)),
    ...ys.map((y) => label("axis", short(y), size, -margin * 0.56, height - (y - 0.5) * cell.height)),
  ];
}
