// The whole picture, with the grid's four corners to drag, or to move with the arrows.

import { memo, watch } from "../core/changes.js";
import { here } from "../core/here.js";
import { byId, html } from "../ui/dom.js";
import { ARROW_KEYS, clamp, STEP } from "../ui/geometry.js";

const panel = byId("corners");
const canvas = byId("photo", HTMLCanvasElement);
/** How far an arrow key moves a corner, as a fraction of the picture's side. */
const NUDGE = 0.005;

/** @type {(i: number, to: (corner: Point, pixels: ImageData) => Point) => void} */
function moveCorner(i, to) {
  const { mode } = here();
  if (mode.name !== "placing") return;
  const { pixels, corners } = mode;
  const { x, y } = to(corners[i], pixels);
  const corner = { x: Math.round(clamp(x, 0, pixels.width)), y: Math.round(clamp(y, 0, pixels.height)) };
  here().enter({ ...mode, corners: corners.with(i, corner) });
}

/** @type {(name: string, i: number) => HTMLElement} */
function handleOf(name, i) {
  const handle = html("button", { type: "button", class: "handle", "aria-label": `${name} corner` });
  handle.addEventListener("pointerdown", (event) => handle.setPointerCapture(event.pointerId));
  handle.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!handle.hasPointerCapture(pointerId)) return;
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = canvas.width / width;
    moveCorner(i, () => ({ x: (clientX - left) * scale, y: (clientY - top) * scale }));
  });
  handle.addEventListener("keydown", (event) => {
    const dir = ARROW_KEYS[event.key];
    if (!dir) return;
    event.preventDefault();
    moveCorner(i, ({ x, y }, { width, height }) => ({
      x: x + STEP[dir].col * Math.ceil(width * NUDGE),
      y: y + STEP[dir].row * Math.ceil(height * NUDGE),
    }));
  });
  return handle;
}

const paint = memo((/** @type {ImageData} */ pixels) => {
  const { width, height } = pixels;
  Object.assign(canvas, { width, height }).getContext("2d")?.putImageData(pixels, 0, 0);
  panel.style.setProperty("--aspect", String(width / height));
});

export function startCorners() {
  const handles = ["Top left", "Top right", "Bottom right", "Bottom left"].map(handleOf);
  panel.append(...handles);
  watch(() => {
    const { mode } = here();
    panel.hidden = mode.name !== "placing";
    if (mode.name !== "placing") return;
    paint(mode.pixels);
    const points = mode.corners.map(({ x, y }) => [x / canvas.width, y / canvas.height]);
    for (const [i, [x, y]] of points.entries())
      Object.assign(handles[i].style, { left: `${100 * x}%`, top: `${100 * y}%` });
    byId("grid-outline", SVGPolygonElement).setAttribute("points", points.join(" "));
  });
}
