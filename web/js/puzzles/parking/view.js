import { svg } from "../../ui/dom.js";
import { boxesAfter, shifted, sideOf } from "../../ui/geometry.js";
import { applyFills, circle, emptyDrawing, pieceLayer } from "../../ui/sprites.js";
import { drawGrounds } from "./grounds.js";
import { drawVehicle } from "./vehicles.js";

/**
 * A car park. Once it is solved, the barrier opens and the target drives out of the picture.
 * @param {Layout} layout
 * @param {ViewExtras} extras
 * @returns {View}
 */
export function lotView(layout, { paints, picture }) {
  const { width, height, target = "" } = layout;
  const exit = /** @type {Cell} */ (layout.exit);
  const side = sideOf(layout, exit);
  // The lawn is only a rim, but for the side that has the way out.
  const margin = Math.max(56, Math.max(width, height) * 5);
  const rim = margin * 0.36;
  const grounds = drawGrounds(layout, exit, margin, rim);
  const cars = pieceLayer(layout, (piece) => {
    if (piece.name !== target) return drawVehicle(piece, undefined, paints?.[piece.name]);
    // On a large lot the stripes are too small to see, so a halo marks the target out.
    const halo = margin > 85 ? [circle("halo", 0, 0, Math.max(piece.width, piece.height) * 50 + margin / 4)] : [];
    return [...halo, ...drawVehicle(piece, side, paints?.[target])];
  });
  const root = emptyDrawing("lot", width * 100, height * 100, rim, { [side]: margin });
  root.append(...grounds.below, grounds.barrier, cars.element);
  applyFills(root);
  if (picture) {
    const size = { width: width * 100, height: height * 100, preserveAspectRatio: "none" };
    root.querySelector(".planters")?.before(svg("image", { href: picture.image, ...size }));
    root.classList.add("traced");
    for (const name of picture.doubtful) cars.sprites.get(name)?.classList.add("doubtful");
  }

  return {
    svg: root,
    show(scene) {
      const boxes = boxesAfter(layout, scene.moves);
      const leaving = scene.ending === "solved" && scene.moves.at(-1)?.dir === side ? boxes.get(target) : undefined;
      if (leaving)
        Object.assign(leaving, shifted(leaving, side, Math.max(leaving.width, leaving.height) + margin / 50));
      root.classList.toggle("open", Boolean(leaving));
      return cars.show(leaving ? { ...scene, pace: Math.max(900, scene.pace * 1.8) } : scene, boxes);
    },
  };
}
