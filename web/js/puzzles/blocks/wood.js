// The blocks. Those that the goal names are lacquered; the rest are bare, in one wood for each kind of shape.

import { svg } from "../../ui/dom.js";
import { pieceNamed } from "../../ui/geometry.js";
import { circle, label, path, rect, seedOf } from "../../ui/sprites.js";

/** These stand out from the woods, and from each other. */
const LACQUERS = ["target", 2, 3, 6, 0, 7, 1, 10, 8].map((paint) => `paint-${paint}`);

/**
 * The class that gives a block its colour. Blocks with a goal come first in a layout.
 * @type {(name: string, tray: Layout) => string}
 */
export function blockPaint(name, tray) {
  const block = /** @type {Piece} */ (pieceNamed(tray, name));
  if (block?.home) return LACQUERS[tray.pieces.indexOf(block) % LACQUERS.length];
  return block?.width === block?.height ? "maple" : block.width > block.height ? "cherry" : "oak";
}

/**
 * Wavy lines along a face that is centred on the origin, alike on every visit.
 * @type {(length: number, breadth: number, seed: number) => string}
 */
function grain(length, breadth, seed) {
  const count = Math.round(breadth / 13);
  const lines = Array.from({ length: count }, (_, i) => {
    const y = ((i + 0.5) / count - 0.5) * (breadth - 8) + 3 * Math.sin(seed * 3 + i * 2.4);
    const sway = 9 * Math.sin(seed * 1.7 + i * 0.5);
    return `M${5 - length / 2} ${y}C${-length / 6} ${y + sway} ${length / 6} ${y - sway} ${length / 2 - 5} ${y}`;
  });
  return lines.join("");
}

/** Light from above. */
export const sheen = () =>
  svg(
    "linearGradient",
    { id: "sheen", x2: 0.35, y2: 1 },
    svg("stop", { offset: 0, "stop-color": "#fff", "stop-opacity": 0.24 }),
    svg("stop", { offset: 0.55, "stop-color": "#fff", "stop-opacity": 0 }),
    svg("stop", { offset: 1, "stop-color": "#000", "stop-opacity": 0.08 }),
  );

/** A block about its centre. Its front edge shows below its face. @type {(block: Piece, tray: Layout) => SVGElement} */
export function drawBlock({ name, width, height, home }, tray) {
  const [w, h, edge] = [width * 100 - 6, height * 100 - 13, 7];
  /** @type {(className: string, inset?: number, drop?: number) => SVGElement} */
  const slab = (className, inset = 0, drop = 0) =>
    rect(className, inset - w / 2, inset + drop - h / 2, w - 2 * inset, h - 2 * inset, 12 - inset / 2);
  const lines = path("grain", height > width ? grain(h, w, seedOf(name)) : grain(w, h, seedOf(name)));
  if (height > width) lines.setAttribute("transform", "rotate(90)");
  const seal = Math.min(width, height) > 1 ? 44 : 24;
  const top = svg(
    "g",
    { transform: `translate(0 ${-edge / 2})` },
    slab("shade", 0, edge + 4),
    slab("flank", 0, edge),
    slab("top"),
    home ? slab("inlay", seal / 4) : lines,
    slab("sheen"),
    slab("bevel", 1.5),
    ...(home ? [circle("seal", 0, 0, seal)] : []),
    label("name", name, home ? seal * 1.15 : 34),
  );
  return svg("g", { class: `block ${blockPaint(name, tray)}` }, top);
}
