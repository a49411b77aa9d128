import { DIRECTION, listed, numeral, sizeText, toRows } from "../../ui/words.js";
import { trayEditor } from "./editor.js";
import { GOALS } from "./goals.js";
import { sliding } from "./input.js";
import { trayPictures } from "./picture.js";
import { tilesView } from "./view.js";

const { "blank-last": USUAL_GOAL, ...OTHER_GOALS } = GOALS;

/** A long push is named after the tile at its back, which is the one to press. @param {Move[]} push */
function pushText(push) {
  const [tiles, direction] = [push.map(({ piece }) => piece).reverse(), DIRECTION[push[0].dir]];
  return tiles.length > 3
    ? `Tile ${tiles[0]} and ${tiles.length - 1} more ${direction}`
    : `Tiles ${listed(tiles)} ${direction}`;
}

/**
 * A line for each push, as the tiles are seen to go. The letters that programs expect follow in a comment.
 * @type {(runs: (Move[] | string)[], letters: string) => string}
 */
function copy(runs, letters) {
  const lines = runs.map((run) =>
    typeof run === "string" ? `# ${run}` : run.map(({ piece, dir }) => `${piece} ${DIRECTION[dir]}`).join(", "),
  );
  return [...lines, `# The same as moves of the gap: ${letters}`].join("\n");
}

/** Sliding tiles. @type {PuzzlePlugin} */
export const tiles = {
  title: "Tiles",
  examples: {
    Eight: "4 3 x/6 5 2/1 8 7",
    Fifteen: " x  4  6 14/11  1 15  9/ 2 12  7 13/10  5  3  8",
    "6 × 6":
      "34 33 13  6 23 18/29 28 30 21 16 20/ 7 25  5  4 17 15/14  9  8 35  3 26/12  2  1 32 10  x/11 31 22 19 27 24",
  },
  view: tilesView,
  input: sliding,
  editor: trayEditor,
  pictures: trayPictures,
  settings: [
    {
      name: "byRows",
      label: "Solve",
      switch: { false: "Shortest", true: "By rows" },
      offers: { false: "Find the shortest", true: "Solve by rows" },
      usual: ({ width, height }) => String(width * height > 16),
    },
    {
      name: "goal",
      label: "Goal",
      tag: "Goal",
      advice: "Change it under “Goal”.",
      menu: { "": "Usual", ...GOALS },
      // The present board is a goal of the right size, and so a good thing to start from.
      own: { label: "Tiles in order", placeholder: "1 2 3/4 x 5/6 7 8", first: ({ text }) => toRows(text) },
    },
  ],
  recipe: [
    { name: "width", label: "Columns", value: 4, min: 2 },
    { name: "height", label: "Rows", value: 4, min: 2 },
    "count",
    { name: "goal", label: "Order to reach", value: "", menu: { "": USUAL_GOAL, ...OTHER_GOALS } },
  ],
  duration: 380,
  method: ({ byRows }) => (String(byRows) === "true" ? "By rows" : undefined),
  /** Tiles that go the same way one after another are one push. */
  continues: (move, previous) => move.dir === previous.dir,

  unusualGoal(tray) {
    const pieces = tray.pieces.map((tile) => ({ ...tile, ...tile.home }));
    const inOrder = pieces.every(({ name, row, col }) => Number(name) === row * tray.width + col + 1);
    return inOrder ? undefined : { ...tray, pieces };
  },

  words: {
    piece: "tile",
    move: ({ piece, dir }) => `Tile ${piece} ${DIRECTION[dir]}`,
    run: pushText,
    copy,
    drawing: (tray) => `Sliding tiles, ${sizeText(tray, "by")}`,
    invitation: "Slide the tiles into order.",
    keys: "Arrows slide a tile into the gap.",
    sample: "The direction that the gap goes each time: ullddr",
    detail: (_, pushes) => `${numeral(pushes)} ${pushes === 1 ? "push" : "pushes"} in all.`,
  },
};
