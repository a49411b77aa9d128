import { paintOf } from "../../ui/sprites.js";
import { counted, numeral, sizeText } from "../../ui/words.js";
import { robotsView } from "./view.js";

/** Crashing Robots, which is watched and not played. @type {PuzzlePlugin} */
export const robots = {
  title: "Robots",
  examples: {
    "Near miss": "1/8 6/3 11/1 1 E/8 6 W/3 2 N/1 F 5/3 F 3/2 F 3/1 L 1/1 F 5/2 L 1/2 F 3/3 R 1/3 F 5/2 R 1/2 F 4",
    Collision: "1/8 6/3 9/1 2 E/7 6 S/2 5 E/1 F 3/3 F 3/2 F 5/1 L 1/1 F 2/2 R 1/2 F 3/2 R 1/2 F 4",
    "Off course": "1/7 7/2 10/4 4 N/1 7 S/1 F 1/1 R 1/1 F 2/2 F 5/1 R 1/1 F 3/2 L 1/2 F 2/1 L 1/1 F 3",
  },
  view: robotsView,
  paint: paintOf,
  mostZoom: 4,

  words: {
    /** The order as it was given, though a crash may cut it short. */
    move(_, i, { orders = [] }) {
      const { piece, action, count } = orders[i];
      if (action === "F") return `Robot ${piece} forward ${numeral(count)}`;
      const times = count === 1 ? "" : ` ${numeral(count)} times`;
      return `Robot ${piece} turns ${action === "L" ? "left" : "right"}${times}`;
    },
    drawing: (floor) => `Floor, ${sizeText(floor, "by")}, with ${counted(floor.pieces.length, "robot")}`,
    invitation: "Press Solve to run the orders.",
    keys: "Arrows step through the orders. Space plays and pauses.",
    sample: "OK, or: Robot 1 crashes into the wall",
    endings: { crash: "crash" },
    outcome: ({ status, moves = [], text }) =>
      status === "crash"
        ? { headline: "Crash", badge: `Order ${numeral(moves.length)}`, tone: "bad", detail: `${text}.` }
        : { headline: "OK", badge: "No crash", tone: "good", detail: "Every order is carried out." },
  },
};
