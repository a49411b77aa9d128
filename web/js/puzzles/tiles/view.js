import { svg } from "../../ui/dom.js";
import { boxesAfter, sameCell } from "../../ui/geometry.js";
import { emptyDrawing, label, pieceLayer, rect } from "../../ui/sprites.js";

/**
 * A tray of sliding tiles. A tile's hue tells where it belongs, and it fills with that hue when it is there.
 * @param {Layout} layout
 * @returns {View}
 */
export function tilesView(layout) {
  const { width, height, pieces } = layout;
  const margin = 10 + Math.max(width, height);
  const size = [0, 44, 40, 34, 27][String(pieces.length).length];

  const tiles = pieceLayer(layout, ({ name, home = { row: 0, col: 0 } }) => {
    const tile = svg(
      "g",
      { class: "tile" },
      rect("side", -47, -43, 94, 90, 13),
      rect("face", -47, -47, 94, 87, 13),
      label("number", name, size, 0, -3),
    );
    tile.style.setProperty("--hue", String(265 - (215 * (home.row + (0.5 * home.col) / width)) / (height - 0.5)));
    return [tile];
  });
  const root = emptyDrawing("tray", width * 100, height * 100, margin);
  root.append(
    rect("rim", -margin, -margin, width * 100 + 2 * margin, height * 100 + 2 * margin),
    rect("well", -3, -3, width * 100 + 6, height * 100 + 6, 17),
    tiles.element,
  );

  return {
    svg: root,
    show(scene) {
      const boxes = boxesAfter(layout, scene.moves);
      for (const { name, home } of pieces) {
        const box = boxes.get(name);
        tiles.sprites.get(name)?.classList.toggle("home", Boolean(box && home && sameCell(box, home)));
      }
      return tiles.show(scene, boxes);
    },
  };
}
