// Checking tiles against the picture that they were read from.

import { trayEditor } from "./editor.js";
import { GOALS } from "./goals.js";

/** @type {PuzzlePictures} */
export const trayPictures = {
  drawAs: "Draw as tiles",
  tip: "Tap a wrong number to mend it.",
  press: (point, context) => trayEditor.press(point, context),

  guesses(guessed) {
    if (guessed.includes("start")) return "The picture has more than one board. For another, use Adjust.";
    if (guessed.includes("size")) return "Valet guessed the size. If it is wrong, use Adjust.";
    return guessed.includes("blank") ? "Every cell has a number, so Valet guessed the blank." : undefined;
  },

  /** Half of all orders cannot be solved, so any one swap explains it. The engine's note names a goal within reach. */
  unsolvable({ note = "" }) {
    const [goal, name] = Object.entries(GOALS).find(([goal]) => note.includes(`"${goal}"`)) ?? [];
    return {
      text: "Unsolvable as read: a pair may be swapped, or it has another goal.",
      offer: name ? { label: `Use the goal “${name}”`, options: { goal } } : undefined,
    };
  },
};
