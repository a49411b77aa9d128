import { svg } from "../../ui/dom.js";
import { ANGLE, boxesAfter, STEP, shifted, sideOf } from "../../ui/geometry.js";
import { applyFills, backdrop, circle, emptyDrawing, path, pieceLayer } from "../../ui/sprites.js";
import { otherExit } from "./edits.js";
import { drawGrounds } from "./grounds.js";
import { drawVehicle } from "./vehicles.js";

/**
 * An arrow on the lawn, where the exit might be instead.
 * @type {(cell: Cell, side: Heading, margin: number) => SVGElement}
 */
function exitOffer({ row, col }, side, margin) {
  const inward = 50 - margin / 2;
  const [x, y] = [col * 100 + 50 - STEP[side].col * inward, row * 100 + 50 - STEP[side].row * inward];
  const transform = `translate(${x} ${y}) rotate(${ANGLE[side]})`;
  return svg("g", { class: "exit-offer", transform }, circle("", 0, 0, 24), path("", "M-11 0H11M2-10 12 0 2 10"));
}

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
  const offered = picture?.guessed.includes("exit") ? otherExit(layout) : undefined;
  const otherSide = sideOf(layout, offered ?? exit);
  const root = emptyDrawing("lot", width * 100, height * 100, rim, { [side]: margin, [otherSide]: margin });
  root.append(...grounds.below, grounds.barrier, cars.element);
  applyFills(root);
  if (picture) {
    root.querySelector(".planters")?.before(backdrop(layout, picture));
    if (offered) root.append(exitOffer(offered, otherSide, margin));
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
