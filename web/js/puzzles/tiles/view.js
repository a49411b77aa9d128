import { svg } from "../../ui/dom.js";
import { ANGLE, boxesAfter, STEP, sameCell, span } from "../../ui/geometry.js";
import { backdrop, emptyDrawing, label, outline, path, pieceLayer, rect } from "../../ui/sprites.js";

/** The smallest box round some cells. @param {Cell[]} cells */
function around(cells) {
  const [rows, cols] = [cells.map(({ row }) => row), cells.map(({ col }) => col)];
  return span({ row: Math.min(...rows), col: Math.min(...cols) }, { row: Math.max(...rows), col: Math.max(...cols) });
}

/**
 * A frame round the tiles of a push, and a pointer on the one to press.
 * @param {Move[]} push
 * @param {Map<string, Box>} boxes
 * @param {number} turn 1 for the next push
 * @param {boolean} numbered
 */
function pushMark(push, boxes, turn, numbered) {
  const cells = push.flatMap(({ piece }) => boxes.get(piece) ?? []);
  const [back, dir] = [cells[cells.length - 1], /** @type {Heading} */ (push[0].dir)];
  // At the side of a tile, the pointer stands above its number.
  const [x, y] = [
    back.col * 100 + 50 + STEP[dir].col * 34,
    back.row * 100 + (STEP[dir].row ? 48 + STEP[dir].row * 42 : 14),
  ];
  const pointer = path("pointer", "M-13-16H7L24 0 7 16H-13Z");
  pointer.setAttribute("transform", `translate(${x} ${y}) rotate(${ANGLE[dir]})`);
  const number = numbered ? [label("turn", String(turn), 23, x, y)] : [];
  return svg(
    "g",
    { class: turn === 1 ? "push" : "push later" },
    outline("train", around(cells), 2),
    pointer,
    ...number,
  );
}

/**
 * Over a picture a tile is a tag in its cell's corner, clear of the number that it is compared with.
 * @param {string} name
 */
function tag(name) {
  const width = 14 + 16 * name.length;
  return [
    rect("cell", -47, -47, 94, 94, 13),
    rect("tag", -47, -47, width, 30, 10),
    label("number", name, 24, width / 2 - 47, -32),
  ];
}

/** The lines between a tray's cells. @param {Layout} layout */
function gridLines({ width, height }) {
  const down = Array.from({ length: width - 1 }, (_, i) => `M${100 * (i + 1)} 0V${100 * height}`);
  const across = Array.from({ length: height - 1 }, (_, i) => `M0 ${100 * (i + 1)}H${100 * width}`);
  return path("grid", [...down, ...across].join(""));
}

/**
 * A tray of sliding tiles. A tile's hue tells where it belongs, and it fills with that hue when it is there.
 * @param {Layout} layout
 * @param {ViewExtras} extras
 * @returns {View}
 */
export function tilesView(layout, { picture }) {
  const { width, height, pieces } = layout;
  const margin = 10 + Math.max(width, height);
  const size = [0, 44, 40, 34, 27][String(pieces.length).length];

  const tiles = pieceLayer(layout, ({ name, home = { row: 0, col: 0 } }) => {
    if (picture) return tag(name);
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
  const guides = svg("g", { class: "marks" });
  const root = emptyDrawing("tray", width * 100, height * 100, margin);
  root.append(
    rect("rim", -margin, -margin, width * 100 + 2 * margin, height * 100 + 2 * margin),
    rect("well", -3, -3, width * 100 + 6, height * 100 + 6, 17),
    ...(picture ? [backdrop(layout, picture)] : []),
    tiles.element,
    guides,
  );
  root.classList.toggle("traced", Boolean(picture));
  for (const name of picture?.doubtful ?? []) tiles.sprites.get(name)?.classList.add("doubtful");

  return {
    svg: root,
    show(scene) {
      const boxes = boxesAfter(layout, scene.moves);
      const { arrow, ahead = [], finished = [], ending, unplaced = [] } = scene;
      for (const { name, home } of pieces) {
        const box = boxes.get(name);
        tiles.sprites.get(name)?.classList.toggle("unplaced", unplaced.includes(name));
        tiles.sprites.get(name)?.classList.toggle("home", Boolean(box && home && sameCell(box, home)));
      }
      guides.replaceChildren(
        ...(unplaced.length > 0 ? [gridLines(layout)] : []),
        ...(ending ? [] : finished).map((cells) => outline("finished", around(cells), 1)),
        ...ahead.map((push, i) => pushMark(push, boxes, i + 1, ahead.length > 1)).reverse(),
      );
      // A push's own mark stands in for the usual arrow.
      return tiles.show(arrow?.legal ? { ...scene, arrow: undefined, hinted: arrow.move.piece } : scene, boxes);
    },
  };
}
