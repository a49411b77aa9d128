// Saving the position as a picture, and the answer as one that moves. Both are the page's own drawing, with what the
// stylesheets say of each shape written on to it, so that the file stands alone.

import { memo } from "../core/changes.js";
import { movesMade } from "../core/doc.js";
import { engine } from "../core/reading.js";
import { withPuzzle } from "../panels/text-box.js";
import { PUZZLES } from "../puzzles/table.js";
import { byId, download, fill, html, onClick } from "../ui/dom.js";
import { toast, warn } from "../ui/notices.js";
import { canvasContext } from "../ui/pixels.js";

const offscreen = byId("offscreen");
const PNG_SIDE = 1200;
const MOST_MOVES = 300;
/** A move lasts one beat, in seconds, and its piece travels for a fraction of that. Each end is held for some beats. */
const [BEAT, TRAVEL, HOLD] = [0.7, 0.75, 2];

/** The properties that are written on to the shapes. Inherited ones are written only where they change. */
const INHERITED = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-linecap",
  "stroke-linejoin",
  "stroke-dasharray",
  "paint-order",
  "font-family",
  "font-weight",
  "text-anchor",
];
/** Those that are not inherited, with their initial values. */
const NOT_INHERITED = { opacity: "1", "vector-effect": "none" };
const ANIMATED = ["transform", "scale", "fill"];

const onePixel = memo(() => canvasContext(1, 1));

/** @typedef {{layout: Layout, paints: Doc["paints"], moves: Move[]}} Exported A board, and the moves made on it. */

/** Drawing programs know only plain colours, and fills within the file. @param {string} value */
function portable(value) {
  if (!/^(color|oklch|oklab)\(/.test(value)) return value.replace(/^url\("?[^#]*(#[^")]+)"?\)/, "url($1)");
  Object.assign(onePixel(), { fillStyle: value }).fillRect(0, 0, 1, 1);
  return `rgb(${onePixel().getImageData(0, 0, 1, 1).data.slice(0, 3)})`;
}

/** Writes an element's styles on its copy. @type {(element: SVGElement, copy: Element) => void} */
function inlineStyles(element, copy) {
  const style = getComputedStyle(element);
  const above = element.parentElement instanceof SVGElement ? getComputedStyle(element.parentElement) : undefined;
  for (const name of [...INHERITED, ...Object.keys(NOT_INHERITED)]) {
    const usual =
      name in NOT_INHERITED
        ? NOT_INHERITED[/** @type {keyof typeof NOT_INHERITED} */ (name)]
        : above?.getPropertyValue(name);
    if (style.getPropertyValue(name) !== usual) copy.setAttribute(name, portable(style.getPropertyValue(name)));
  }
  if (style.display === "none") copy.setAttribute("display", "none");
  if (element.style.transform) copy.setAttribute("transform", style.transform);
  for (const name of ["class", "style", "aria-hidden"]) copy.removeAttribute(name);
}

/** CSS that takes an element through its states, one to a beat. @type {(id: string, states: string[]) => string} */
function keyframes(id, states) {
  const beats = states.length + 2 * HOLD;
  /** @type {(beat: number, state: string) => string} */
  const frame = (beat, state) => `${((100 * beat) / beats).toFixed(3)}%{${state}}`;
  const changes = states.map((state, i) =>
    i && state !== states[i - 1] ? frame(HOLD + i - 1, states[i - 1]) + frame(HOLD + i - 1 + TRAVEL, state) : "",
  );
  const frames = frame(0, states[0]) + changes.join("") + frame(beats, states.at(-1) ?? "");
  return `#${id}{animation:${id} ${(beats * BEAT).toFixed(1)}s ease-in-out infinite}@keyframes ${id}{${frames}}`;
}

/**
 * An SVG file of some scenes in turn.
 * @type {(board: Exported, scenes: Omit<Scene, "pace">[]) => {text: string, width: number, height: number}}
 */
function renderSvg({ layout, paints }, scenes) {
  const view = PUZZLES[layout.puzzle].view(layout, { paints });
  offscreen.replaceChildren(view.svg);
  view.show({ ...scenes[0], pace: 0 });
  const copy = /** @type {SVGSVGElement} */ (view.svg.cloneNode(true));
  const [elements, copies] = [view.svg, copy].map((root) => [root, ...root.querySelectorAll("*")]);
  for (const [i, element] of elements.entries()) inlineStyles(/** @type {SVGElement} */ (element), copies[i]);

  const styles = elements.map((element) => getComputedStyle(element));
  const frames = scenes.map((scene) => {
    view.show({ ...scene, pace: 0 });
    return styles.map((style) => ANIMATED.map((name) => `${name}:${portable(style.getPropertyValue(name))}`).join(";"));
  });
  const rules = copies.map((element, i) => {
    const states = frames.map((frame) => frame[i]);
    if (states.every((state) => state === states[0])) return "";
    element.id = `m${i}`;
    return keyframes(element.id, states);
  });
  offscreen.replaceChildren();

  const box = view.svg.viewBox.baseVal;
  const [width, height] = [box.width, box.height].map((side) =>
    Math.round((side * PNG_SIDE) / Math.max(box.width, box.height)),
  );
  fill(copy, { width: width / 2, height: height / 2 });
  // The page's policy allows no style element, so that joins the file as text.
  const css = rules.join("") && `<style>${rules.join("")}<${"/"}style>`;
  return { text: new XMLSerializer().serializeToString(copy).replace(/<\/svg>$/, `${css}</svg>`), width, height };
}

/** @type {(name: string, text: string) => void} */
const downloadSvg = (name, text) => download(name, new Blob([text], { type: "image/svg+xml" }));

/** @param {Exported} board */
const stillSvg = (board) => renderSvg(board, [{ moves: board.moves }]);

/** @param {Exported} board */
async function savePng(board) {
  const { text, width, height } = stillSvg(board);
  const image = html("img", { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await image.decode();
  const canvas = html("canvas", { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  canvas.toBlob((blob) => (blob ? download("puzzle.png", blob) : warn("The picture could not be made.")));
}

/** @type {(board: Exported, result: Result) => void} */
function saveAnswer(board, { moves = [], status }) {
  if (moves.length === 0) return toast("There is no answer to show.");
  if (moves.length > MOST_MOVES) return toast(`An animation has at most ${MOST_MOVES} moves.`);
  /** @type {Omit<Scene, "pace">[]} */
  const scenes = moves.map((_, i) => ({ moves: moves.slice(0, i) }));
  downloadSvg("answer.svg", renderSvg(board, [...scenes, { moves, ending: status }]).text);
}

/** @type {(place: Place, board: Exported) => void} */
function solveAndSave(place, board) {
  const [{ text, index }, { options }] = [place.doc, place];
  const known = place.bestAfter([]);
  if (known?.moves) return saveAnswer(board, known);
  place.jobs.run("animation", {
    work: (signal) => engine().solve({ text, options, index }, { signal }),
    finish: (result) => saveAnswer(board, result),
  });
}

/** @param {Place} place */
export function startExport(place) {
  /** @type {(id: string, save: (board: Exported) => unknown) => void} */
  const offer = (id, save) =>
    onClick(id, () =>
      withPuzzle(
        place,
        ({ layout, doc, game }) => layout && save({ layout, paints: doc.paints, moves: movesMade(game) }),
      ),
    );
  offer("save-png", savePng);
  offer("save-svg", (board) => downloadSvg("puzzle.svg", stillSvg(board).text));
  offer("save-answer", (board) => solveAndSave(place, board));
}
