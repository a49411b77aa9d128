// Changing the chosen puzzle: the engine writes the new one as text, and that takes the old one's place.

import { puzzleKey } from "../core/doc.js";
import { engine, isReady, whenReady } from "../core/reading.js";
import { BLANK_BOARD } from "../puzzles/table.js";
import { pieceNamed, sameCell } from "../ui/geometry.js";
import { toast } from "../ui/notices.js";
import { toRows } from "../ui/words.js";

/**
 * Writes a puzzle over the lines of the chosen one, leaving titles and other puzzles as they are.
 * @param {Place} place
 * @param {Written} written
 * @returns {Partial<Doc>} the change to make
 */
export function rewritten({ reading, doc, puzzle }, written) {
  if (!reading) return {};
  const lines = doc.text.split("\n");
  const [above, below] = [lines.slice(0, reading.firstLine - 1), lines.slice(reading.lastLine)];
  if (reading.index > 0 && above.at(-1)?.trim()) above.push("");
  if (reading.index < reading.count - 1 && below[0]?.trim()) below.unshift("");
  const settings = Object.entries(written.options ?? {})
    .filter(([option]) => puzzle?.settings?.some(({ name }) => name === option))
    .map(([option, value]) => [option, toRows(value)]);
  const text = [...above, written.text.trimEnd(), ...below].join("\n");
  return { text, options: { ...doc.options, ...Object.fromEntries(settings) } };
}

/**
 * A picture's colours go with the pieces that are left, so that a new piece does not inherit one by its name. A doubt
 * lasts until the person moves its piece, renames it or takes it off.
 * @type {(doc: Doc, before: Layout, after: Layout, details: {renamed(name: string): string, unplaced: string[], displaced?: string}) => Partial<Doc>}
 */
function pictureDetails({ paints, picture }, before, after, { renamed, unplaced, displaced }) {
  /** @param {string} name */
  function isUnchanged(name) {
    const [was, is] = [pieceNamed(before, name), pieceNamed(after, name)];
    return was && is && (sameCell(was, is) || name === displaced) && !unplaced.includes(name);
  }
  const colours = Object.entries(paints ?? {}).map(([name, colour]) => [renamed(name), colour]);
  return {
    paints: paints && Object.fromEntries(colours.filter(([name]) => pieceNamed(after, name))),
    picture: picture && { ...picture, doubtful: picture.doubtful.filter(isUnchanged) },
  };
}

/**
 * What a puzzle's editor is given to draw with, or to mend a picture's reading.
 * @param {Place} place
 * @param {(change: Partial<Doc>) => void} [apply] makes the change that a stroke comes to
 * @returns {EditContext | undefined}
 */
export function editContext(place, apply = (change) => place.edit(change)) {
  const { layout, mode, reading, doc } = place;
  if (!layout || !reading || (mode.name !== "drawing" && mode.name !== "confirming")) return;
  const { tool = "", unplaced: waiting = [] } = mode.name === "drawing" ? mode : {};
  return {
    layout,
    tool,
    chosen: place.marks.chosen,
    unplaced: waiting,
    options: doc.options,
    sharedOptions: reading.count > 1 ? doc.options : {},
    mark: (marks) => place.mark(marks),
    commit(drawn, { refusal, renamed = String, unplaced = waiting, displaced, options } = {}) {
      const written = engine().draw(drawn);
      if ("error" in written) toast(refusal ?? written.error.message);
      else if (puzzleKey(written) !== place.key || unplaced.length !== waiting.length) {
        place.mark({ chosen: undefined });
        apply({
          ...rewritten(place, { ...written, options: { ...written.options, ...options } }),
          ...pictureDetails(place.doc, layout, drawn, { renamed, unplaced, displaced }),
          mode: mode.name === "drawing" ? { ...mode, unplaced } : mode,
        });
      }
      return !("error" in written);
    },
  };
}

/** Erases all that can be erased. @type {(place: Place, apply?: (change: Partial<Doc>) => void) => void} */
export function clearBoard(place, apply) {
  const context = editContext(place, apply);
  if (context) place.puzzle?.editor?.erase?.(context, { ...context.layout, row: 0, col: 0 });
}

/** With nothing on show that can be drawn on, it begins on an empty board. @param {Place} place */
export async function startDrawing(place) {
  if (!isReady()) await whenReady;
  if (!place.puzzle?.editor) place.open({ text: BLANK_BOARD });
  const [tool] = Object.keys(place.puzzle?.editor?.tools ?? {});
  place.enter({ name: "drawing", tool });
}
