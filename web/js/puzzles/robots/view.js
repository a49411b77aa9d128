import { svg } from "../../ui/dom.js";
import { ANGLE, STEP, sameCell, shifted } from "../../ui/geometry.js";
import { circle, emptyDrawing, glide, label, paintOf, path, rect } from "../../ui/sprites.js";
import { drawWarehouse, floorPlan } from "./warehouse.js";

/**
 * Robots with their numbers, headings and trails, and the crash if there is one.
 * @param {Layout} layout
 * @returns {View}
 */
export function robotsView(layout) {
  /** @typedef {Cell & {angle: number}} Pose */

  const MOST_TRAILS = 200;
  /** With more robots than this, all but the last few to move are plain arrowheads. */
  const CROWD = 150;
  const BLAST = "M0-32 7-14 24-23 16-6 34 2 15 8 22 26 6 16-2 34-8 15-26 22-16 5-34-2-15-8-22-25-6-16z";

  const plan = floorPlan(layout);
  const { cell } = plan;
  const crowded = layout.pieces.length > CROWD;

  /** @type {(cell: Cell) => Point} */
  const pointOf = ({ row, col }) => ({ x: (col + 0.5) * cell.width, y: (row + 0.5) * cell.height });

  /** @param {string} name */
  function robot(name) {
    const chassis = svg(
      "g",
      { class: "chassis" },
      rect("track", -30, -38, 54, 16, 7),
      rect("track", -30, 22, 54, 16, 7),
      path("nose", "M26-17 47 0 26 17z"),
      rect("shell", -35, -29, 66, 58, 19),
      circle("plate", -2, 0, 22),
    );
    const number = label("name", name, [0, 32, 27, 20, 15][name.length] ?? 12);
    const element = svg("g", { class: `robot ${paintOf(name)}`, "data-piece": name }, chassis, number);
    return { element, chassis };
  }

  /**
   * Each robot's pose after some moves, and the latest stretches driven. Angles add up, so that turns go the right way.
   * @param {Move[]} moves
   */
  function replay(moves) {
    const poses = new Map(
      layout.pieces.map(({ name, row, col, heading }) => [name, { row, col, angle: ANGLE[heading ?? "n"] }]),
    );
    const trails = [];
    for (const [i, { piece, dir, count }] of moves.entries()) {
      const pose = /** @type {Pose} */ (poses.get(piece));
      if (dir === "left" || dir === "right") {
        pose.angle += (dir === "left" ? -90 : 90) * (((count - 1) % 4) + 1);
        continue;
      }
      const to = shifted(pose, dir, count);
      if (i >= moves.length - MOST_TRAILS)
        trails.push({ piece, from: pointOf(pose), to: pointOf(to), last: i === moves.length - 1 });
      pose.row = to.row;
      pose.col = to.col;
    }
    return { poses, trails };
  }

  /**
   * A crashing move ends inside the wall or the other robot, so the robot is drawn short of that, nose to the impact.
   * @param {Move} move
   * @param {Map<string, Pose>} poses
   */
  function crashOf({ piece, dir }, poses) {
    const end = /** @type {Pose} */ (poses.get(piece));
    const robots = [...poses].filter(([, pose]) => sameCell(pose, end)).map(([name]) => name);
    const { x, y } = pointOf(end);
    const step = STEP[dir];
    const gap = robots.length > 1 ? 45 : (step.col ? cell.width : cell.height) / 2;
    /** @type {(by: number) => Point} */
    const back = (by) => ({ x: x - step.col * by, y: y - step.row * by });
    return { piece, robots, impact: back(gap), stop: back(gap + 48) };
  }

  /** @type {(impact: Point, delay: number) => SVGElement} */
  function burst({ x, y }, delay) {
    const flash = svg(
      "g",
      { class: "burst" },
      circle("shock", 0, 0, plan.margin),
      path("blast", BLAST),
      label("bang", "!", 24),
    );
    flash.style.animationDelay = `${delay}ms`;
    return svg("g", { transform: `translate(${x} ${y})` }, flash);
  }

  /** Many robots as one path. @type {(poses: Iterable<Pose>) => string} */
  function arrowheads(poses) {
    const r = Math.round(Math.max(Math.min(cell.width, cell.height) * 0.42, 500 / Math.sqrt(layout.pieces.length)));
    const heads = Object.values(ANGLE).map((angle) => {
      const [x, y] = [Math.cos, Math.sin].map((f) => Math.round(r * f((angle * Math.PI) / 180)));
      return `m${x} ${y}l${-2 * x - y} ${x - 2 * y}l${2 * y} ${-2 * x}z`;
    });
    return Array.from(poses, (pose) => {
      const { x, y } = pointOf(pose);
      return `M${Math.round(x)} ${Math.round(y)}${heads[(pose.angle / 90) & 3]}`;
    }).join("");
  }

  const [trailLayer, robotLayer, burstLayer] = [svg("g", {}), svg("g", {}), svg("g", {})];
  const crowd = path("crowd", "");
  const root = emptyDrawing("floor", plan.width, plan.height, plan.margin);
  root.append(...drawWarehouse(layout, plan), crowd, trailLayer, robotLayer, burstLayer);

  /** @type {Map<string, ReturnType<typeof robot>>} */
  const robots = new Map();
  let movesShown = 0;

  /** Gives exactly these robots a full drawing. @param {Set<string>} names */
  function drawInFull(names) {
    for (const [name, { element }] of robots) {
      if (names.has(name)) continue;
      element.remove();
      robots.delete(name);
    }
    for (const name of names) {
      if (robots.has(name)) continue;
      const drawn = robot(name);
      robots.set(name, drawn);
      robotLayer.append(drawn.element);
    }
  }

  return {
    svg: root,
    show({ moves, ending, pace }) {
      const { poses, trails } = replay(moves);
      const latest = moves.at(-1);
      const crash = ending === "crash" && latest ? crashOf(latest, poses) : undefined;
      burstLayer.replaceChildren(...(crash ? [burst(crash.impact, pace * 0.85)] : []));

      const lines = trails.map(({ piece, from, to, last }) => {
        const { x, y } = last && crash ? crash.stop : to;
        const line = svg("path", {
          class: `trail ${paintOf(piece)}`,
          d: `M${from.x} ${from.y}L${x} ${y}`,
          pathLength: 1,
        });
        if (last && moves.length === movesShown + 1) line.style.animationDuration = `${pace}ms`;
        return line;
      });
      trailLayer.replaceChildren(...lines);
      movesShown = moves.length;

      drawInFull(
        new Set(crowded ? [...moves.slice(-8).map(({ piece }) => piece), ...(crash?.robots ?? [])] : poses.keys()),
      );
      if (crowded) crowd.setAttribute("d", arrowheads(poses.values()));
      for (const [name, { element, chassis }] of robots) {
        const pose = /** @type {Pose} */ (poses.get(name));
        const { x, y } = crash?.piece === name ? crash.stop : pointOf(pose);
        glide(element, `translate(${x}px, ${y}px)`, pace);
        glide(chassis, `rotate(${pose.angle}deg)`, pace);
      }
      const moved = poses.get(latest?.piece ?? "");
      return moved && pointOf(moved);
    },
  };
}
