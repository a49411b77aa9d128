// The controls for drawing: the tools, the size and Done.

import { memo, watch } from "../core/changes.js";
import { newId } from "../core/doc.js";
import { here } from "../core/here.js";
import { clearBoard, editContext, startDrawing } from "../game/rewrite.js";
import { byId, icon, onClick, radios, setText, setVisible } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { counted } from "../ui/words.js";

const STEPPERS = { narrower: [-1, 0], wider: [1, 0], shorter: [0, -1], taller: [0, 1] };

/** What is drawn next is another board, so the last one stays among the recent ones. @param {Place} place */
const clear = (place) => clearBoard(place, (change) => place.open({ ...place.doc, ...change, id: newId() }));

/** @param {Place} place */
function stopDrawing(place) {
  const left = editContext(place)?.unplaced.length;
  if (left)
    toast(`Valet found room for the ${counted(left, place.puzzle?.words.piece ?? "piece")} that you had not placed.`);
  place.enter();
}

/** @type {(place: Place, wider: number, taller: number) => void} */
function resize(place, wider, taller) {
  const context = editContext(place);
  if (context) place.puzzle?.editor?.resize?.(context, context.layout.width + wider, context.layout.height + taller);
}

/** Lays out an editor's tools, and gives the function that checks one. */
const toolsOf = memo((/** @type {PuzzleEditor} */ editor) => {
  const tools = Object.entries(editor.tools);
  setVisible("tools", tools.length > 1);
  setText("clear-label", editor.clearing ?? "Clear");
  byId("clear-all").ariaLabel = editor.clearing ?? "Clear the board";
  setVisible("steppers", editor.resize);
  const labels = Object.fromEntries(tools.map(([id, { name }]) => [id, [icon(id), name]]));
  return radios(byId("tools"), labels, (tool) => here().enter({ name: "drawing", tool }));
});

/** @param {Place} place */
function draw({ mode, layout, puzzle }) {
  const isDrawing = mode.name === "drawing";
  setVisible("editor-tools", isDrawing);
  setText("draw-label", puzzle?.editor?.verb ?? "Draw");
  byId("draw").ariaPressed = String(isDrawing);
  if (!isDrawing || !layout || !puzzle?.editor) return;
  toolsOf(puzzle.editor)(mode.tool);
  setText("width", `${layout.width} wide`);
  setText("height", `${layout.height} tall`);
}

export function startEditorTools() {
  onClick("draw", () => (here().mode.name === "drawing" ? stopDrawing(here()) : startDrawing(here())));
  onClick("drawn", () => stopDrawing(here()));
  onClick("clear-all", () => clear(here()));
  for (const [id, [wider, taller]] of Object.entries(STEPPERS)) onClick(id, () => resize(here(), wider, taller));
  watch(() => draw(here()));
}
