// Cars and lorries from above. Each is drawn facing east about its centre, from `-end` to `end`, and then turned.

import { fill, svg } from "../../ui/dom.js";
import { circle, label, paintOf, path, rect, repaint, seedOf } from "../../ui/sprites.js";

/**
 * The parts of a vehicle, and how far along it the name goes.
 * @typedef {{parts: SVGElement[], nameAt: number}} Model
 */

/** A shape and its mirror image across the vehicle. @type {(className: string, d: string) => SVGElement[]} */
const pair = (className, d) => [path(className, d), fill(path(className, d), { transform: "scale(1 -1)" })];

/** @type {(axles: number[], y: number) => SVGElement[]} */
const wheels = (axles, y) =>
  axles.flatMap((x) => [rect("tyre", x - 14, -y, 28, 12, 4), rect("tyre", x - 14, y - 12, 28, 12, 4)]);

/** @type {(end: number) => SVGElement[]} */
function body(end) {
  const d = `M${22 - end} -36H${end - 40}C${end - 10} -36 ${end} -26 ${end} 0S${end - 10} 36 ${end - 40} 36H${22 - end}C${4 - end} 36 ${-end} 26 ${-end} 0S${4 - end} -36 ${22 - end} -36Z`;
  return [
    ...wheels([38 - end, end - 42], 40),
    ...pair("body", `M${end - 62} 34l-5 10q6 2 9-1l3-9z`),
    path("body", d),
    path("gloss", d),
    ...pair("headlight", `M${end - 4} 15q-2 11-16 16l-3-4q10-4 13-13z`),
    ...pair("tail-light", `M${2 - end} 15q1 11 7 15l3-3q-4-4-5-12z`),
  ];
}

/**
 * The windows and the roof, from `back` to `front`, with a rear window `slope` long.
 * @type {(back: number, front: number, slope: number) => SVGElement[]}
 */
function cabin(back, front, slope) {
  const [from, to] = [back + slope, front - 25];
  return [
    path(
      "glass",
      `M${back + 7} -28L${front - 10} -31Q${front + 9} 0 ${front - 10} 31L${back + 7} 28Q${back - 6} 0 ${back + 7} -28Z`,
    ),
    path("glint", `M${front - 21} -20l10-6q5 9 6 19l-13 7z`),
    ...pair("pillar", `M${to - 3} 22L${front - 9} 31M${from + 3} 22L${back + 6} 28M${(from + to) / 2} 23v8`),
    path("roof", `M${from + 3} -24H${to - 3}Q${to + 5} 0 ${to - 3} 24H${from + 3}Q${from - 4} 0 ${from + 3} -24Z`),
  ];
}

/** @type {(end: number) => SVGElement[]} */
const bonnet = (end) => pair("crease", `M${end - 44} 19Q${end - 22} 17 ${end - 9} 9`);

/** @type {(end: number) => Model} */
const saloon = (end) => ({ parts: [...body(end), ...bonnet(end), ...cabin(24 - end, end - 44, 19)], nameAt: -13 });

/** @type {(end: number) => Model} */
const estate = (end) => ({
  parts: [
    ...body(end),
    ...bonnet(end),
    ...cabin(9 - end, end - 44, 12),
    ...pair("crease", `M${28 - end} 19H${end - 78}`),
  ],
  nameAt: -23,
});

/** @type {(end: number) => Model} */
const pickUp = (end) => ({
  parts: [
    ...body(end),
    rect("bed", 11 - end, -27, 52, 54, 6),
    path("crease", [-16, -5, 5, 16].map((y) => `M${17 - end} ${y}h40`).join("")),
    ...cabin(66 - end, end - 38, 7),
  ],
  nameAt: 5,
});

/**
 * The target, at any length, wears racing stripes and a star so that colour is not needed to find it.
 * @type {(end: number) => Model}
 */
const racer = (end) => ({
  parts: [
    ...body(end),
    ...pair("stripe", `M${1 - end} 3H${end - 70}v8H${1 - end}z`),
    ...cabin(26 - end, end - 48, 17),
    ...pair("stripe", `M${43 - end} 3H${end - 73}v8H${43 - end}z`),
    circle("roundel", -15, 0, 22),
    path(
      "stripe",
      `M${end - 9} 0l-11.500 4-.3 12-7.300-9.600-11.500 3.500 6.900-9.900-6.900-9.900 11.500 3.500 7.300-9.600.3 12z`,
    ),
    rect("spoiler", 6 - end, -34, 10, 68, 4),
  ],
  nameAt: -15,
});

/** @type {(end: number) => SVGElement[]} */
function cab(end) {
  const d = `M${end - 58} -37H${end - 18}Q${end} -37 ${end} -18V18Q${end} 37 ${end - 18} 37H${end - 58}q-5 0-5-5V-32q0-5 5-5Z`;
  return [
    ...wheels([34 - end, 66 - end, end - 34], 43),
    rect("tyre", 2 - end, -24, 2 * end - 40, 48, 3),
    ...pair("tyre", `M${end - 30} 35h7v11h-7z`),
    path("body", d),
    path("gloss", d),
    path("glass", `M${end - 29} -28l13-3q9 31 0 62l-13-3q4-28 0-56z`),
    path("glint", `M${end - 26} -21l9-5q3 10 3 19l-11 6z`),
    rect("roof", end - 57, -27, 24, 54, 6),
    ...pair("headlight", `M${end - 2} 16q0 10-6 15l-3-3q4-4 4-12z`),
  ];
}

/** @type {(end: number) => Model} */
function boxLorry(end) {
  const length = 2 * end - 69;
  const ribs = Array.from({ length: Math.floor(length / 18) - 1 }, (_, i) => `M${(i + 1) * 18 + 2 - end} -30v60`);
  return {
    parts: [
      ...cab(end),
      rect("body", -end, -40, length, 80, 6),
      rect("cargo", 6 - end, -34, length - 12, 68, 3),
      path("rib", ribs.join("")),
      rect("cargo", -64, -31, 60, 62),
    ],
    nameAt: -34,
  };
}

/** @type {(end: number) => Model} */
function tanker(end) {
  const length = 2 * end - 69;
  const hatches = [40 - end, end - 109];
  return {
    parts: [
      ...cab(end),
      rect("body", -end, -38, length, 76, 26),
      rect("gloss", -end, -38, length, 76, 26),
      rect("roof", 12 - end, -22, length - 24, 44, 16),
      path("crease", hatches.map((x) => `M${x} -37v74`).join("")),
      ...hatches.flatMap((x) => [circle("body", x, 0, 13), circle("cargo", x, 0, 7)]),
    ],
    nameAt: -34,
  };
}

/**
 * @param {Piece} piece
 * @param {Heading} [exit] the side that the exit is on, for the target only
 * @param {string} [colour] in place of the one that goes with its name
 */
export function drawVehicle({ name, width, height }, exit, colour) {
  const seed = seedOf(name);
  const length = Math.max(width, height);
  const models = length > 2 ? [boxLorry, boxLorry, tanker] : [saloon, estate, saloon, pickUp];
  const { parts, nameAt } = (exit ? racer : models[seed % models.length])(length * 50 - 7);
  const reversed = exit ? exit === "w" || exit === "n" : seed % 5 < 2;
  const [x, y] = width > height ? [nameAt, 0] : [0, nameAt];
  const sign = reversed ? -1 : 1;
  return [
    rect("shadow", 9 - width * 50, 15 - height * 50, width * 100 - 14, height * 100 - 18, 26),
    repaint(
      svg(
        "g",
        { class: exit ? "paint-target" : paintOf(name) },
        svg(
          "g",
          { class: "coachwork", transform: `rotate(${(width > height ? 0 : 90) + (reversed ? 180 : 0)})` },
          ...parts,
        ),
        label("name", name, [0, 36, 27][name.length] ?? 21, x * sign, y * sign),
      ),
      colour,
    ),
  ];
}

/** The sheen that rounds every body off. */
export function gloss() {
  const stops = [0, 0.22, 0.5, 0.78, 1].map((offset, i) =>
    svg("stop", { offset, "stop-color": i % 4 ? "#fff" : "#000", "stop-opacity": [0.22, 0.1, 0.16, 0.1, 0.22][i] }),
  );
  return svg("linearGradient", { id: "gloss", x2: 0, y2: 1 }, ...stops);
}
