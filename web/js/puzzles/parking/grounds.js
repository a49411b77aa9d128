// All of a car park that stands still: lawn, kerb, asphalt, bay lines, planters and the exit.

import { svg } from "../../ui/dom.js";
import { ANGLE, STEP, sideOf } from "../../ui/geometry.js";
import { circle, label, path, pattern, rect } from "../../ui/sprites.js";
import { gloss } from "./vehicles.js";

/**
 * A pseudo-random fraction from 0 to 1 for each whole number, the same on every visit.
 * @type {(n: number) => number}
 */
const scatter = (n) => Math.abs(Math.sin(n * 12.9898) * 43758.5453) % 1;

/** @type {(x: number, y: number, r: number) => SVGElement[]} */
function shrub(x, y, r) {
  const lobes = [0, 1, 2, 3, 4, 5].map((i) => [
    x + Math.cos(i * 1.05 + x + y) * r * 0.52,
    y + Math.sin(i * 1.05 + x + y) * r * 0.52,
  ]);
  /** @type {(size: number, shift: number) => string} */
  const crown = (size, shift) =>
    lobes.map(([cx, cy]) => `M${cx + shift - size} ${cy + shift}a${size} ${size} 0 1 0 0-.01z`).join("");
  return [
    path("shrub-shadow", crown(r * 0.52, r * 0.16)),
    path("shrub", crown(r * 0.53, 0)),
    circle("shrub-top", x - r * 0.16, y - r * 0.16, r * 0.5),
  ];
}

function patterns() {
  const grit = Array.from({ length: 70 }, (_, i) => `M${scatter(i + 1) * 170} ${scatter(i + 99) * 170}h.1`);
  return [
    pattern("gritted", 170, 170, path("grit", grit.join(""))),
    pattern(
      "bays",
      100,
      100,
      path("bay-faint", "M0 0H100V100H0Z"),
      path("bay", "M0 9V0H9M91 0h9v9m0 82v9h-9M9 100H0v-9"),
    ),
    pattern(
      "planters",
      100,
      100,
      rect("kerb", 4, 4, 92, 92, 12),
      rect("lawn", 14, 14, 72, 72, 6),
      ...shrub(50, 50, 29),
    ),
  ];
}

/** The painted ends of the bays along each kerb. @type {(width: number, height: number) => string} */
function bayEnds(width, height) {
  let d = "";
  for (let x = 100; x < width; x += 100) d += `M${x} 0v70M${x} ${height}v-70`;
  for (let y = 100; y < height; y += 100) d += `M0 ${y}h70M${width} ${y}h-70`;
  return d;
}

/**
 * Shrubs along the exit's side, which runs from `first` to `last` past the gate.
 * @type {(first: number, last: number, margin: number, sign: number) => SVGElement[]}
 */
function hedge(first, last, margin, sign) {
  const gap = margin * 0.6;
  return Array.from({ length: Math.floor((last - first) / gap) + 1 }, (_, i) => first + i * gap)
    .filter((y, i) => scatter(i + 3) < 0.6 && Math.abs(y) > 50 + margin * 0.6 && Math.abs(y - sign) > margin * 0.8)
    .flatMap((y, i) => shrub(margin * 0.6, y, margin * (0.19 + 0.12 * scatter(i + 40))));
}

/**
 * @param {Layout} layout
 * @param {Cell} exit
 * @param {number} margin on the exit's side
 * @param {number} rim on the others
 */
export function drawGrounds(layout, exit, margin, rim) {
  const [width, height] = [layout.width * 100, layout.height * 100];
  const side = sideOf(layout, exit);
  const out = STEP[side];
  // The middle of the gap in the kerb.
  const gate = {
    x: out.col ? Math.max(0, out.col * width) : exit.col * 100 + 50,
    y: out.row ? Math.max(0, out.row * height) : exit.row * 100 + 50,
  };
  const transform = `translate(${gate.x} ${gate.y}) rotate(${ANGLE[side]})`;
  const kerb = rim / 2;
  const walls = (layout.walls ?? []).map(({ row, col }) => `M${col * 100} ${row * 100}h100v100h-100z`);

  // The sign stands beside the road, on the side nearer the middle, and grows with the lot.
  const scale = margin / 76;
  const aside = (out.col ? gate.y > height / 2 : gate.x > width / 2) ? -1 : 1;
  const signX = gate.x + (out.col ? out.col * 44 * scale : aside * (50 + kerb + 36 * scale));
  const signY = gate.y + (out.row ? out.row * 44 * scale : aside * (50 + kerb + 22 * scale));

  /** How far a point is to the right of someone driving out. @type {(x: number, y: number) => number} */
  const along = (x, y) => (y - gate.y) * out.col - (x - gate.x) * out.row;
  const ends = [along(0, 0), along(width, height)];

  const below = [
    svg("defs", {}, ...patterns(), gloss()),
    rect("lawn", -margin, -margin, width + 2 * margin, height + 2 * margin),
    svg("g", { transform }, ...hedge(Math.min(...ends), Math.max(...ends), margin, along(signX, signY))),
    rect("kerb", -kerb, -kerb, width + 2 * kerb, height + 2 * kerb, kerb + 4),
    svg("g", { transform }, rect("kerb", 2, -50 - kerb, margin + 20, 100 + 2 * kerb)),
    ...["asphalt", "gritted", "bays"].map((className) => rect(className, 0, 0, width, height, 5)),
    path("bay", bayEnds(width, height)),
    svg(
      "g",
      { transform, class: "exit" },
      rect("asphalt", -3, -50, margin + 20, 100),
      rect("gritted", -3, -50, margin + 20, 100),
      path("chevron", "M20-15l12 15-12 15M36-15l12 15-12 15"),
    ),
    path("planters", walls.join("")),
    svg(
      "g",
      { transform: `translate(${signX} ${signY}) scale(${scale})` },
      rect("sign", -28, -14, 56, 28, 6),
      label("sign-text", "EXIT", 17),
    ),
  ];
  const arm = svg("g", { class: "arm" }, path("pole", "M0 0V100"), path("bands", "M0 14V100"));
  const barrier = svg("g", { transform: `${transform} translate(6 -56)` }, arm, rect("post", -8, -8, 16, 16, 4));
  return { below, barrier };
}
