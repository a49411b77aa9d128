"use strict";

/**
 * A warehouse floor. A floor too large to draw cell by cell is drawn as a map, with robots larger than life.
 * @param {Layout} layout
 * @returns {View}
 */
function robotsView(layout) {
  const { svg } = Dom;
  const { path, rect, circle, label } = Sprites;
  const MOST_CELLS = 24;
  const MOST_TRAILS = 200;
  /** With more robots than this, those that are not moving shrink to plain arrowheads. */
  const CROWD = 150;

  const shrink = Math.min(1, MOST_CELLS / Math.max(layout.width, layout.height));
  const [width, height] = [layout.width, layout.height].map((side) => 100 * Math.max(side * shrink, Math.min(side, 4)));
  const cell = { width: width / layout.width, height: height / layout.height };
  const margin = 44 + Math.max(width, height) / 28;
  const starts = new Map(layout.pieces.map((piece) => [piece.name, piece]));
  const crowded = layout.pieces.length > CROWD;

  /** @type {(place: Cell) => {x: number, y: number}} */
  const pointOf = ({ row, col }) => ({ x: (col + 0.5) * cell.width, y: (row + 0.5) * cell.height });

  /** The cells, counted from 1, that get a number and a grid line. @type {(side: number, room: number) => number[]} */
  function ticks(side, room) {
    const fits = Math.max(1, room / (String(side).length * margin * 0.24 + margin * 0.4));
    const power = 10 ** Math.max(0, Math.floor(Math.log10(side / fits)));
    const gap = [1, 2, 5, 10].map((n) => n * power).find((n) => side / n <= fits) ?? side;
    return Array.from({ length: Math.floor(side / gap) }, (_, i) => (i + 1) * gap);
  }

  /** @type {(n: number) => string} */
  const short = (n) => n.toLocaleString("en-US", { notation: "compact" });

  function floor() {
    const [xs, ys] = [ticks(layout.width, width), ticks(layout.height, height)];
    /** @type {(side: number, size: number, marked: number[]) => number[]} */
    const lines = (side, size, marked) =>
      (size >= 20 ? Array.from({ length: side }, (_, i) => i) : marked).map((i) => i * size);
    const grid = [
      ...lines(layout.width, cell.width, xs).map((x) => `M${x} 0V${height}`),
      ...lines(layout.height, cell.height, ys).map((y) => `M0 ${height - y}H${width}`),
    ];
    const size = margin * 0.3;
    return [
      rect("surround", -margin, -margin, width + 2 * margin, height + 2 * margin),
      rect("ground", 0, 0, width, height),
      path("grid", grid.join("")),
      rect("wall", -6, -6, width + 12, height + 12, 4),
      rect("wall hazard", -6, -6, width + 12, height + 12, 4),
      label("axis", "N", size, width / 2, -margin * 0.56),
      ...xs.map((x) => label("axis", short(x), size, (x - 0.5) * cell.width, height + margin * 0.56)),
      ...ys.map((y) => label("axis", short(y), size, -margin * 0.56, height - (y - 0.5) * cell.height)),
    ];
  }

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
    const number = label("name", name, [0, 30, 25, 19, 15, 13][name.length] ?? 11);
    const element = svg("g", { class: `robot ${Vehicles.paintOf(name)}`, "data-piece": name }, chassis, number);
    return { element, chassis };
  }

  /**
   * Each robot's place and angle after some moves, and the latest stretches driven.
   * @param {Move[]} moves
   */
  function replay(moves) {
    const poses = new Map(
      layout.pieces.map(({ name, row, col, heading }) => [name, { row, col, angle: Geometry.ANGLE[heading ?? "n"] }]),
    );
    const trails = [];
    for (const [i, { piece, dir, count }] of moves.entries()) {
      const pose = poses.get(piece);
      if (!pose) continue;
      if (dir === "left" || dir === "right") {
        pose.angle += (dir === "left" ? -90 : 90) * (count % 4 || (count && 4));
        continue;
      }
      const to = Geometry.shifted(pose, dir, count);
      if (i >= moves.length - MOST_TRAILS) trails.push({ piece, from: pointOf(pose), to: pointOf(to) });
      pose.row = to.row;
      pose.col = to.col;
    }
    return { poses, trails };
  }

  /** Many robots as one path of arrowheads. @type {(poses: Iterable<Cell & {angle: number}>) => string} */
  function arrowheads(poses) {
    const r = Math.max(Math.min(cell.width, cell.height) * 0.42, 5, 600 / Math.sqrt(starts.size));
    const heads = [
      `m${r} 0l${-2 * r} ${r}v${-2 * r}z`,
      `m0 ${r}l${-r} ${-2 * r}h${2 * r}z`,
      `m${-r} 0l${2 * r} ${-r}v${2 * r}z`,
      `m0 ${-r}l${r} ${2 * r}h${-2 * r}z`,
    ];
    return Array.from(poses, (pose) => {
      const { x, y } = pointOf(pose);
      return `M${Math.round(x)} ${Math.round(y)}${heads[(pose.angle / 90) & 3]}`;
    }).join("");
  }

  /** @type {Map<string, ReturnType<typeof robot>>} */
  const robots = new Map();
  const [trailLayer, robotLayer, burstLayer] = [svg("g", {}), svg("g", {}), svg("g", {})];
  const crowd = path("crowd", "");
  const root = Sprites.canvas("floor", width, height, margin);
  root.append(...floor(), crowd, trailLayer, robotLayer, burstLayer);
  let shown = 0;

  /** Gives exactly these robots a full drawing. @param {Set<string>} names */
  function cast(names) {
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
      const last = moves.at(-1);
      const points = new Map([...poses].map(([name, pose]) => [name, pointOf(pose)]));
      const end = last && points.get(last.piece);
      const struck = [];

      burstLayer.replaceChildren();
      if (ending === "crash" && last && end) {
        // The last step ends inside the wall or the other robot: stop short, nose to the point of impact.
        const step = Geometry.STEP[last.dir];
        struck.push(...[...points].filter(([, { x, y }]) => x === end.x && y === end.y).map(([name]) => name));
        const gap = struck.length > 1 ? 40 : (step.col ? cell.width : cell.height) / 2;
        const burst = svg(
          "g",
          { class: "burst" },
          path("blast", "M0-40 9-17 30-29 20-7 42 2 19 10 28 32 7 20-2 42-10 19-32 28-20 6-42-3-19-10-28-31-7-20z"),
          label("bang", "!", 30),
        );
        burst.style.animationDelay = `${pace * 0.85}ms`;
        burstLayer.append(
          svg("g", { transform: `translate(${end.x - step.col * gap} ${end.y - step.row * gap}) scale(.8)` }, burst),
        );
        Object.assign(end, { x: end.x - step.col * (gap + 48), y: end.y - step.row * (gap + 48) });
        Object.assign(trails.at(-1)?.to ?? {}, end);
      }

      const lines = trails.map(({ piece, from, to }) =>
        svg("path", {
          class: `trail ${Vehicles.paintOf(piece)}`,
          d: `M${from.x} ${from.y}L${to.x} ${to.y}`,
          pathLength: 1,
        }),
      );
      const fresh = moves.length === shown + 1 && last?.dir !== "left" && last?.dir !== "right" && lines.at(-1);
      if (fresh) fresh.style.animationDuration = `${pace}ms`;
      trailLayer.replaceChildren(...lines);
      shown = moves.length;

      cast(new Set(crowded ? [...moves.slice(-8).map((move) => move.piece), ...struck] : starts.keys()));
      if (crowded) crowd.setAttribute("d", arrowheads(poses.values()));
      for (const [name, { element, chassis }] of robots) {
        const point = points.get(name);
        Sprites.glide(element, `translate(${point?.x}px, ${point?.y}px)`, pace);
        Sprites.glide(chassis, `rotate(${poses.get(name)?.angle}deg)`, pace);
      }
      return robots.get(last?.piece ?? "")?.element;
    },
  };
}
