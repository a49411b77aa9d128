import { svg } from "../../ui/dom.js";
import { ANGLE, boxesAfter, HEADINGS, inside, STEP, shifted } from "../../ui/geometry.js";
import { stepsOf } from "../../ui/moves.js";
import {
  applyFills,
  circle,
  emptyDrawing,
  glide,
  label,
  outline,
  path,
  pattern,
  pieceLayer,
  rect,
} from "../../ui/sprites.js";
import { blockPaint, drawBlock, sheen } from "./wood.js";

const FRAME = 28;
/** How many cells the target slides on, once it is at the gate. */
const THROUGH_GATE = 0.8;
const ORIGIN = { row: 0, col: 0 };

/**
 * A lone goal against one side of the tray gets a gate there, as on the toy.
 * @type {(tray: Layout, goal: Piece) => Heading | undefined}
 */
function gateSide(tray, goal) {
  const far = { row: goal.row + goal.height - 1, col: goal.col + goal.width - 1 };
  const sides = HEADINGS.filter((dir) => [goal, far].some((cell) => !inside(tray, shifted(cell, dir, 1))));
  return tray.target && sides.length === 1 ? sides[0] : undefined;
}

/** @type {(goal: Box, side: Heading) => SVGElement} */
function drawGate({ row, col, width, height }, side) {
  const [depth, half] = STEP[side].col ? [width * 50, height * 50] : [height * 50, width * 50];
  const transform = `translate(${(col + width / 2) * 100} ${(row + height / 2) * 100}) rotate(${ANGLE[side]}) translate(${depth})`;
  return svg(
    "g",
    { transform },
    rect("base", -12, -half - 3, FRAME + 14, 2 * half + 6),
    path("way-out", [-26, 0, 26].map((y) => `M11 ${y - 7}l7 7-7 7`).join("")),
  );
}

/**
 * A goal is painted on the floor, and shows between the blocks that cover it.
 * @type {(goal: Piece, tray: Layout) => SVGElement}
 */
const drawGoal = (goal, tray) => outline(`goal-area ${blockPaint(goal.name, tray)}`, goal, 0);

/** With no gate to mark it, a goal has a tag above the blocks. @type {(goal: Piece, tray: Layout) => SVGElement} */
const drawTag = ({ name, row, col }, tray) =>
  svg(
    "g",
    { class: `goal-tag ${blockPaint(name, tray)}`, transform: `translate(${col * 100 + 14} ${row * 100 + 14})` },
    circle("tag", 0, 0, 13),
    label("name", name, 17),
  );

/**
 * The steps that lead from one scene to the next, forwards or back, if they take one block round a corner.
 * @type {(before: Move[], after: Move[]) => {piece: string, steps: Cell[]} | undefined}
 */
function turnBetween(before, after) {
  const back = before.length > after.length;
  const run = back ? before.slice(after.length) : after.slice(before.length);
  if (run.length < 2 || run.some(({ piece }) => piece !== run[0].piece)) return;
  const steps = run.flatMap(stepsOf).map((dir) => shifted(ORIGIN, dir, back ? -1 : 1));
  return { piece: run[0].piece, steps: back ? steps.reverse() : steps };
}

/**
 * Shows a block arriving where it stands by some steps.
 * @type {(sprite: SVGElement | undefined, steps: Cell[], duration: number) => void}
 */
function animateRoute(sprite, steps, duration) {
  const offsets = [ORIGIN];
  for (const { row, col } of steps.toReversed())
    offsets.unshift({ row: offsets[0].row - row, col: offsets[0].col - col });
  const translate = offsets.map(({ row, col }) => `${col * 100}px ${row * 100}px`);
  sprite?.animate({ translate }, { duration, easing: "cubic-bezier(0.4, 0, 0.4, 1)" });
}

/**
 * A wooden tray. Once it is solved, the target slides into the gate, if there is one.
 * @param {Layout} tray
 * @returns {View}
 */
export function blocksView(tray) {
  const [width, height] = [tray.width * 100, tray.height * 100];
  const goals = tray.pieces.filter(({ home }) => home).map((block) => ({ ...block, ...block.home }));
  const side = gateSide(tray, goals[0]);
  const layer = pieceLayer(tray, (block) => [drawBlock(block, tray)]);
  const root = emptyDrawing("blocks", width, height, FRAME);
  root.append(
    svg("defs", {}, sheen(), pattern("studs", 100, 100, path("stud", "M50 50h.1"))),
    ...["casing", "sheen"].map((className) => rect(className, -FRAME, -FRAME, width + 2 * FRAME, height + 2 * FRAME)),
    rect("lip", -7, -7, width + 14, height + 14, 19),
    rect("base", -3, -3, width + 6, height + 6, 15),
    ...(side ? [drawGate(goals[0], side)] : []),
    rect("studs", 0, 0, width, height),
    ...goals.map((goal) => drawGoal(goal, tray)),
    layer.element,
  );
  if (!side) root.querySelector(".marks")?.before(...goals.map((goal) => drawTag(goal, tray)));
  applyFills(root);
  const target = /** @type {SVGElement} */ (root.querySelector(".block"));

  /** @type {Scene | undefined} */
  let last;
  return {
    svg: root,
    show(scene) {
      // A glide would cut the corners of a move. A block that was dragged has been round them already.
      const animates = scene.pace > 0 && !last?.held && !matchMedia("(prefers-reduced-motion: reduce)").matches;
      const turn = last && animates ? turnBetween(last.moves, scene.moves) : undefined;
      if (turn) animateRoute(layer.sprites.get(turn.piece), turn.steps, scene.pace);
      last = scene;

      const solved = scene.ending === "solved";
      root.classList.toggle("done", solved);
      const { row, col } = solved && side ? shifted(ORIGIN, side, THROUGH_GATE) : ORIGIN;
      glide(target, `translate(${col * 100}px, ${row * 100}px)`, solved && scene.pace ? 600 : scene.pace);
      return layer.show(turn ? { ...scene, pace: 0 } : scene, boxesAfter(tray, scene.moves));
    },
  };
}
