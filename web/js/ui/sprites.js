// What the views share: shapes, pieces that glide to new places, and the marks that go over them.

import { fill, svg } from "./dom.js";
import { angleOf, STEP, shifted } from "./geometry.js";
import { legsOf } from "./moves.js";

/** @type {(className: string, d: string) => SVGPathElement} */
export const path = (className, d) => svg("path", { class: className, d });

/** @type {(className: string, x: number, y: number, width: number, height: number, rx?: number) => SVGRectElement} */
export const rect = (className, x, y, width, height, rx = 0) =>
  svg("rect", { class: className, x, y, width, height, rx });

/** @type {(className: string, cx: number, cy: number, r: number) => SVGCircleElement} */
export const circle = (className, cx, cy, r) => svg("circle", { class: className, cx, cy, r });

/**
 * Text centred on a point.
 * @type {(className: string, text: string, size: number, x?: number, y?: number) => SVGTextElement}
 */
export const label = (className, text, size, x = 0, y = 0) =>
  svg("text", { class: className, x, y: y + size * 0.36, "font-size": size }, text);

/** @type {(id: string, width: number, height: number, ...shapes: Node[]) => SVGPatternElement} */
export const pattern = (id, width, height, ...shapes) =>
  svg("pattern", { id, width, height, patternUnits: "userSpaceOnUse" }, ...shapes);

let drawings = 0;

/**
 * Fills each shape with the pattern or gradient whose id is its class. Ids are made unique, as a page may hold many
 * drawings.
 * @param {SVGSVGElement} drawing
 */
export function applyFills(drawing) {
  drawings++;
  for (const paint of drawing.querySelectorAll("defs > [id]")) {
    const shapes = drawing.querySelectorAll(`.${paint.id}`);
    paint.id += `-${drawings}`;
    for (const shape of shapes) shape.setAttribute("fill", `url(#${paint.id})`);
  }
}

/**
 * An empty drawing with a margin, which may be wider on some sides.
 * @type {(className: string, width: number, height: number, margin: number, wider?: Partial<Record<Heading, number>>) => SVGSVGElement}
 */
export function emptyDrawing(className, width, height, margin, wider) {
  const { n, s, w, e } = { n: margin, s: margin, w: margin, e: margin, ...wider };
  return svg("svg", {
    class: className,
    viewBox: `${-w} ${-n} ${width + w + e} ${height + n + s}`,
    "aria-hidden": "true",
  });
}

/**
 * A straightened picture, stretched over a board's cells.
 * @type {(layout: Layout, picture: Picture) => SVGImageElement}
 */
export const backdrop = ({ width, height }, { image }) =>
  svg("image", { href: image, width: width * 100, height: height * 100, preserveAspectRatio: "none" });

/** A number that is always the same for a name, to choose its paint and shape. @type {(name: string) => number} */
export const seedOf = (name) => [...name].reduce((sum, letter) => sum * 7 + letter.charCodeAt(0), 0);

const PAINTS = 11;

/** The class that gives a name its colour. @type {(name: string) => string} */
export const paintOf = (name) => `paint-${seedOf(name) % PAINTS}`;

/**
 * Gives an element a colour of its own, if there is one.
 * @type {<E extends SVGElement>(element: E, colour?: string) => E}
 */
export function repaint(element, colour) {
  if (!colour || !/^#[0-9a-f]{6}$/.test(colour)) return element;
  element.style.setProperty("--paint", colour);
  element.classList.add("repainted");
  return element;
}

/** The transform that each element was last given. @type {WeakMap<Element, string>} */
const transforms = new WeakMap();

/**
 * Sends an element to its new place. CSS animates the way there, so any jump is smooth.
 * @param {SVGElement} element
 * @param {string} transform
 * @param {number} pace how long that takes, in milliseconds
 */
export function glide(element, transform, pace) {
  if (transforms.get(element) === transform) return;
  element.style.transitionDuration = `${transforms.has(element) ? pace : 0}ms`;
  transforms.set(element, transform);
  element.style.transform = transform;
}

/** @type {(box: Box) => {x: number, y: number}} */
const centre = (box) => ({ x: (box.col + box.width / 2) * 100, y: (box.row + box.height / 2) * 100 });

/** @type {(className: string, box: Box, inset: number) => SVGRectElement} */
export const outline = (className, { row, col, width, height }, inset) =>
  rect(className, col * 100 + inset, row * 100 + inset, width * 100 - 2 * inset, height * 100 - 2 * inset, 16);

/**
 * The point that lies some way beyond the middle of one side of a box.
 * @type {(box: Box, dir: Move["dir"], by: number) => string}
 */
function beyond(box, dir, by) {
  const [{ x, y }, step] = [centre(box), STEP[dir]];
  const reach = (step.col ? box.width : box.height) * 50 + by;
  return `${x + step.col * reach} ${y + step.row * reach}`;
}

/**
 * An arrow from the front of a piece, round any corners, to where the move would take it.
 * @type {(box: Box, move: Move, legal: boolean) => SVGElement}
 */
function arrow(box, move, legal) {
  let [end, dir, line] = [box, move.dir, `M${beyond(box, move.dir, -6)}`];
  for (const leg of legsOf(move)) {
    if (leg !== move) line += `L${centre(end).x} ${centre(end).y}`;
    [end, dir] = [{ ...end, ...shifted(end, leg.dir, leg.count) }, leg.dir];
  }
  line += `L${beyond(end, dir, legal ? -30 : -76)}`;
  const transform = `translate(${beyond(end, dir, -30)}) rotate(${angleOf(STEP[dir])})`;
  const head = legal ? "M-22-22 0 0-22 22" : "M-34-17 0 17M0-17-34 17";
  /** @param {string} className */
  const strokes = (className) =>
    svg("g", { class: className }, svg("path", { d: line }), svg("path", { d: head, transform }));
  return svg("g", { class: legal ? "arrow" : "arrow illegal" }, strokes("edge"), strokes("line"));
}

/**
 * The pieces of a lot or a tray, and their marks.
 * @param {Layout} layout
 * @param {(piece: Piece) => SVGElement[]} paint draws a piece about its centre
 */
export function pieceLayer(layout, paint) {
  const sprites = new Map(
    layout.pieces.map((piece) => {
      const { width, height, name } = piece;
      const ring = outline("ring", { row: -height / 2, col: -width / 2, width, height }, 1);
      return [name, svg("g", { class: "piece", "data-piece": name }, ...paint(piece), ring)];
    }),
  );
  const marks = svg("g", { class: "marks" });

  /** The cells that a move frees, and a faint copy of the piece that will use them. @param {Scene["why"]} why */
  function reasonMarks({ cells = [], ghost } = {}) {
    const freed = cells.map((cell) => outline("freed", { ...cell, width: 1, height: 1 }, 7));
    const sprite = ghost && sprites.get(ghost.name);
    if (!sprite) return freed;
    const { x, y } = centre(ghost);
    const copy = [...sprite.children].map((part) => part.cloneNode(true));
    return [svg("g", { class: "ghost", transform: `translate(${x} ${y})` }, ...copy), ...freed];
  }

  /**
   * @param {Scene} scene
   * @param {Map<string, Box>} boxes
   */
  function show(scene, boxes) {
    const { held, chosen, blockers, mentioned, arrow: pointed, slip, sketch, cursor, pace, moves } = scene;
    const hinted = pointed?.legal ? pointed.move.piece : scene.hinted;
    for (const [name, sprite] of sprites) {
      const { x, y } = centre(/** @type {Box} */ (boxes.get(name)));
      const by = held?.pieces.includes(name) ? held.by : null;
      glide(sprite, `translate(${x + (by?.col ?? 0) * 100}px, ${y + (by?.row ?? 0) * 100}px)`, by ? 0 : pace);
      const blocks = blockers?.includes(name);
      sprite.classList.toggle("chosen", name === chosen);
      sprite.classList.toggle("hinted", name === hinted);
      sprite.classList.toggle("mentioned", Boolean(mentioned?.includes(name)));
      sprite.classList.toggle("blocker", blocks || (name === pointed?.move.piece && !pointed.legal));
      sprite.classList.toggle("dimmed", blocks === false && name !== layout.target);
    }

    const [from, slipped] = [pointed?.move, slip].map((move) => move && boxes.get(move.piece));
    const cursorMark = cursor && outline("cursor", { ...cursor, width: 1, height: 1 }, 4);
    const shapes = [
      ...reasonMarks(scene.why),
      slip && slipped && fill(arrow(slipped, slip, true), { class: "arrow slip" }),
      pointed && from && arrow(from, pointed.move, pointed.legal),
      sketch && outline("sketch", sketch, 8),
      cursorMark,
    ];
    marks.replaceChildren(...shapes.filter((shape) => shape instanceof Element));
    const active = cursor
      ? { ...cursor, width: 1, height: 1 }
      : boxes.get(pointed?.move.piece ?? hinted ?? mentioned?.[0] ?? chosen ?? moves.at(-1)?.piece ?? "");
    return active && centre(active);
  }

  return { element: svg("g", {}, ...sprites.values(), marks), sprites, show };
}
