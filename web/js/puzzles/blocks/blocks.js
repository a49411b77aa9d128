import { leadingMove, legsOf, stepsOf } from "../../ui/moves.js";
import { counted, DIRECTION, listed, sizeText } from "../../ui/words.js";
import { blocksEditor } from "./editor.js";
import { shifting } from "./input.js";
import { blocksView } from "./view.js";
import { blockPaint } from "./wood.js";

/** @type {(tray: Layout) => string[]} */
const namesInGoal = ({ pieces }) => pieces.filter(({ home }) => home).map(({ name }) => name);

/** All that a block does before another moves is one move. @type {(move: Move, previous?: Move) => boolean} */
const continues = ({ piece }, previous) => piece === previous?.piece;

/** @type {(moves: Move[], metric?: string) => number} */
const cost = (moves, metric) =>
  (metric === "steps" ? moves.flatMap(stepsOf) : moves.filter((move, i) => !continues(move, moves[i - 1]))).length;

/** "Block H up 1, right 1" @type {(run: Move[]) => string} */
function routeText(run) {
  const legs = legsOf(leadingMove(run)).map(({ dir, count }) => `${DIRECTION[dir]} ${count}`);
  return `Block ${run[0].piece} ${legs.join(", ")}`;
}

/** Sliding blocks, such as Klotski. A move takes one block any distance, round corners too. @type {PuzzlePlugin} */
export const blocks = {
  title: "Blocks",
  examples: {
    Klotski: "BAAC/BAAC/DEEF/DGHF/I..J",
    Pennant: "AABB/AACC/DE../FGHH/FGII/Goal/..../..../..../AA../AA..",
    Century: "BAAC/DAAE/DF.E/GF.H/IIJJ",
    "Changing places": "AACBB/AACBB/DE.FG/H...I/Goal/BB.AA/BB.AA/...../.....",
  },
  view: blocksView,
  input: shifting,
  editor: blocksEditor,
  // The option is shared with lots, and the engine takes "slides" to mean this puzzle's moves.
  settings: [{ name: "metric", label: "Fewest", switch: { slides: "Moves", steps: "One-cell steps" } }],

  explains: true,
  continues,
  cost,
  paint: blockPaint,

  words: {
    piece: "block",
    move: (move) => routeText([move]),
    run: routeText,
    drawing: (tray) =>
      `Tray, ${sizeText(tray, "by")}, with ${counted(tray.pieces.length, "block")}. The goal places ${listed(namesInGoal(tray))}.`,
    invitation: "Slide each coloured block to its outline.",
    keys: "Type a block's letter, or Space for the next block. Arrows slide it; with Shift, all the way.",
    sample: "A block and a direction for each step: G down, J left",
    unit: (metric) => (metric === "steps" ? "step" : "move"),
    unsolvable: "No way to the goal",
    detail: ({ metric, steps = 0, moves = [] }) =>
      `${metric === "steps" ? counted(cost(moves), "move") : counted(steps, "one-cell step")} in all.`,
  },
};
