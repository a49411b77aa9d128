import { outlookText } from "../game/report.js";
import { editContext } from "../game/rewrite.js";
import { nearestCell } from "../ui/geometry.js";

/**
 * Drawing: strokes change the puzzle itself. Its buttons are the editor's tools.
 * @type {ModeRules<ModeNamed<"drawing">>}
 */
export const drawing = {
  input: "draw",
  showsPicture: true,
  press(place, point) {
    const context = editContext(place);
    return context && place.puzzle?.editor?.press(point, context);
  },
  prompt(place, { tool }) {
    const [editor, context] = [place.puzzle?.editor, editContext(place)];
    return (context && editor?.prompt?.(context)) ?? { lead: outlookText(place), rest: editor?.tools[tool]?.tip };
  },
  scene: (place, { unplaced }) => ({ cursor: cursorOf(place), unplaced }),
};

/** Where the keyboard stands, kept inside a board that may have shrunk. @type {(place: Place) => Cell} */
export function cursorOf({ layout, marks: { cursor = { row: 0, col: 0 } } }) {
  return layout ? nearestCell(layout, cursor) : cursor;
}
