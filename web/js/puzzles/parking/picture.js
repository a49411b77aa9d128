// Checking a lot against the picture that it was read from.

import { pieceAt } from "../../ui/geometry.js";
import { tapping } from "../../ui/strokes.js";
import { commitLot } from "./editor.js";
import { makeTarget, otherExit } from "./edits.js";

/** How near to the other exit's middle a tap must be, in cells. A thumb needs more than the rim of the drawing. */
const REACH = 1.2;

/** @type {PuzzlePictures} */
export const lotPictures = {
  drawAs: "Draw as a lot",
  tip: "The target is outlined in red.",
  unsolvable: () => ({ text: "As read, it has no way out." }),

  guesses(guessed) {
    const [target, exit] = [guessed.includes("target"), guessed.includes("exit")];
    if (target && exit) return "Valet guessed the target (red) and exit. Tap another car, or the arrow.";
    if (target) return "Valet guessed the target (red). To change it, tap another car.";
    if (exit) return "Valet guessed the exit. To change it, tap the yellow arrow.";
    return guessed.includes("size") ? "Valet guessed the size. If it is wrong, use Adjust." : undefined;
  },

  press(point, context, guessed) {
    const { layout } = context;
    const car = pieceAt(layout, point);
    if (guessed.includes("target") && car && car.name !== layout.target) {
      return tapping(() => commitLot(context, makeTarget(layout, car)));
    }
    const exit = otherExit(layout);
    const near = Math.hypot(exit.row + 0.5 - point.row, exit.col + 0.5 - point.col) < REACH;
    return guessed.includes("exit") && near ? tapping(() => commitLot(context, { ...layout, exit })) : undefined;
  },
};
