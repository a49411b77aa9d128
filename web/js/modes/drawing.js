import { outlookText } from "../game/report.js";
import { nearestCell } from "../ui/geometry.js";

/** Drawing: strokes change the puzzle itself. Its buttons are the workshop's. @type {ModeRules<ModeNamed<"drawing">>} */
export const drawing = {
  input: "draw",
  showsPicture: true,
  prompt: (place, { tool }) => ({ lead: outlookText(place), rest: place.puzzle?.editor?.tools[tool]?.tip }),
  scene: (place) => ({ cursor: cursorOf(place) }),
};

/** Where the keyboard stands, kept inside a board that may have shrunk. @type {(place: Place) => Cell} */
export function cursorOf({ layout, marks: { cursor = { row: 0, col: 0 } } }) {
  return layout ? nearestCell(layout, cursor) : cursor;
}
