// The picture, with the grid's four corners to drag, or to move with the arrows. The view closes in on the corners.

import { changed, memo, watch } from "../core/changes.js";
import { here } from "../core/here.js";
import { byId, html, setVisible } from "../ui/dom.js";
import { ARROW_KEYS, clamp, STEP } from "../ui/geometry.js";

const panel = byId("corners");
const canvas = byId("photo", HTMLCanvasElement);
/** How far an arrow key moves a corner, and how much is seen beyond the corners, as fractions of the grid's side. */
const NUDGE = 0.005;
const SURROUND = 0.15;

/** Where the corner being dragged lies from the pointer, in the picture's pixels. @type {Point | undefined} */
let grip;

/** The least and greatest x and y of some points, and the longer side between them. @param {Point[]} points */
function boundingBox(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { left, right, top, bottom, side: Math.max(1, right - left, bottom - top) };
}

/** @returns {ModeNamed<"placing">} */
const placing = () => /** @type {ModeNamed<"placing">} */ (here().mode);

/** @type {(i: number, to: Point) => void} */
function moveCorner(i, { x, y }) {
  const mode = placing();
  const corner = { x: Math.round(clamp(x, 0, canvas.width)), y: Math.round(clamp(y, 0, canvas.height)) };
  if (mode.name === "placing") here().enter({ ...mode, corners: mode.corners.with(i, corner) });
}

/** Where a pointer is, in the picture's pixels. @type {(event: PointerEvent) => Point} */
function pixelAt({ clientX, clientY }) {
  const { left, top, width } = canvas.getBoundingClientRect();
  const scale = canvas.width / width;
  return { x: (clientX - left) * scale, y: (clientY - top) * scale };
}

/** @type {(name: string, i: number) => HTMLElement} */
function handleOf(name, i) {
  const handle = html("button", { type: "button", class: "handle", "aria-label": `${name} corner` });
  handle.addEventListener("pointerdown", (event) => {
    const [corner, { x, y }] = [placing().corners[i], pixelAt(event)];
    grip = { x: corner.x - x, y: corner.y - y };
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", (event) => {
    const { x, y } = pixelAt(event);
    if (grip && handle.hasPointerCapture(event.pointerId)) moveCorner(i, { x: x + grip.x, y: y + grip.y });
  });
  handle.addEventListener("lostpointercapture", () => {
    grip = undefined;
    changed();
  });
  handle.addEventListener("keydown", (event) => {
    const dir = ARROW_KEYS[event.key];
    if (!dir) return;
    event.preventDefault();
    const { corners } = placing();
    const by = Math.ceil(boundingBox(corners).side * NUDGE);
    moveCorner(i, { x: corners[i].x + STEP[dir].col * by, y: corners[i].y + STEP[dir].row * by });
  });
  return handle;
}

/** @type {(element: HTMLElement, values: Record<string, number | string>) => void} */
function setProperties({ style }, values) {
  for (const [name, value] of Object.entries(values)) style.setProperty(`--${name}`, String(value));
}

const paint = memo((/** @type {ImageData} */ pixels) => {
  const { width, height } = pixels;
  Object.assign(canvas, { width, height }).getContext("2d")?.putImageData(pixels, 0, 0);
  setProperties(panel, { width, height });
});

/**
 * Fills the panel with the grid and a little round it, or with the whole picture.
 * @param {ModeNamed<"placing">} mode
 */
function frame({ pixels: { width, height }, corners, whole }) {
  const { left, right, top, bottom, side } = boundingBox(corners);
  const beyond = whole ? Infinity : side * SURROUND;
  const [x0, x1] = [Math.max(0, left - beyond), Math.min(width, right + beyond)];
  const [y0, y1] = [Math.max(0, top - beyond), Math.min(height, bottom + beyond)];
  setProperties(panel, { x: (x0 + x1) / 2, y: (y0 + y1) / 2, across: x1 - x0, down: y1 - y0 });
}

/** @type {(handles: HTMLElement[], mode: ModeNamed<"placing">) => void} */
function draw(handles, mode) {
  const { pixels, corners } = mode;
  paint(pixels);
  // The picture keeps still under a finger.
  if (!grip) frame(mode);
  for (const [i, { x, y }] of corners.entries()) {
    // A handle points at its corner from outside the grid, so that neither it nor a finger hides the board.
    const opposite = corners[(i + 2) % 4];
    const angle = `${Math.atan2(y - opposite.y, x - opposite.x)}rad`;
    setProperties(handles[i], { left: x / pixels.width, top: y / pixels.height, angle });
  }
  const points = corners.map(({ x, y }) => [x / pixels.width, y / pixels.height]);
  byId("grid-outline", SVGPolygonElement).setAttribute("points", points.join(" "));
}

export function startCorners() {
  const handles = ["Top left", "Top right", "Bottom right", "Bottom left"].map(handleOf);
  canvas.parentElement?.append(...handles);
  watch(() => {
    const { mode } = here();
    setVisible("corners", mode.name === "placing");
    if (mode.name === "placing") draw(handles, mode);
  });
}
