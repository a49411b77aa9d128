// Drawing a lot: what each tool makes of a stroke.

import {
  along,
  cellAt,
  HEADINGS,
  inside,
  nearestCell,
  occupant,
  pieceAt,
  pieceNamed,
  shifted,
  span,
} from "../../ui/geometry.js";
import { toast } from "../../ui/notices.js";
import { carrying, sketching, tapping } from "../../ui/strokes.js";
import { listed } from "../../ui/words.js";
import { eraseBox, makeTarget, moveCar, parkCar, placeExit, resizeLot, toggleWalls } from "./edits.js";

const TARGET = "A";

/**
 * The target trades names with A, so that the text needs no setting to say which car must leave.
 * @type {(context: EditContext, layout: Layout, refusal?: string) => boolean}
 */
export function commitLot({ commit, sharedOptions }, layout, refusal) {
  const { target = TARGET } = layout;
  // A target that was set for a whole list is left as it is, since the other lots need it.
  if (target === TARGET || target === sharedOptions.target) return commit(layout, { refusal });
  /** @param {string} name */
  const renamed = (name) => (name === target ? TARGET : name === TARGET ? target : name);
  const pieces = layout.pieces.map((car) => ({ ...car, name: renamed(car.name) }));
  return commit({ ...layout, pieces, target: TARGET }, { refusal, renamed });
}

/** @type {(context: EditContext, from: Cell) => Stroke} */
function parkingStroke(context, from) {
  const { layout } = context;
  /** A thumb overshoots, so the line stops short of whatever is in its way. @param {Cell} point */
  function lineTo(point) {
    const to = nearestCell(layout, point);
    const reach = (/** @type {Heading} */ dir) => along(from, to, dir);
    const dir = HEADINGS.reduce((a, b) => (reach(b) > reach(a) ? b : a));
    let length = 0;
    while (length < reach(dir) && !occupant(layout, shifted(from, dir, length + 1))) length++;
    return span(from, shifted(from, dir, length));
  }
  return sketching(context, lineTo, (box) => {
    if (box.width * box.height > 1 && !occupant(layout, from)) commitLot(context, parkCar(layout, box));
    else toast("Drag across two or more empty cells to park a car.");
  });
}

/** @type {(context: EditContext, box: Box) => void} */
function erase(context, box) {
  const { layout } = context;
  if (box.width * box.height === 1 && pieceAt(layout, box)?.name === layout.target) {
    toast("The target has to stay. Make another car the target first.");
  } else commitLot(context, eraseBox(layout, box));
}

/** @type {(context: EditContext, width: number, height: number) => void} */
function resize(context, width, height) {
  const { layout } = context;
  const resized = resizeLot(layout, width, height);
  const lost = layout.pieces.map(({ name }) => name).filter((name) => !pieceNamed(resized, name));
  const refusal = width * height < layout.width * layout.height ? "The target would not fit." : undefined;
  if (!commitLot(context, resized, refusal) || lost.length === 0) return;
  const [cars, them] = lost.length > 1 ? ["cars", "them"] : ["car", "it"];
  toast(`That left no room for ${cars} ${listed(lost)}. Undo brings ${them} back.`);
}

/** @type {PuzzleEditor["press"]} */
function press(point, context) {
  const { layout, tool } = context;
  const from = cellAt(point);
  const car = pieceAt(layout, from);
  /** @param {Cell} to */
  const boxTo = (to) => span(from, nearestCell(layout, to));
  if (tool === "exit") return tapping(() => commitLot(context, placeExit(layout, point)));
  if (!inside(layout, from)) return;
  switch (tool) {
    case "target":
      return car && tapping(() => commitLot(context, makeTarget(layout, car)));
    case "wall":
      return sketching(context, boxTo, (box) => commitLot(context, toggleWalls(layout, box, from)));
    case "erase":
      return sketching(context, boxTo, (box) => erase(context, box));
    default:
      if (!car) return parkingStroke(context, from);
      return carrying(context, car, point, (to) =>
        commitLot(context, moveCar(layout, car, to), `There is no room for car ${car.name} there.`),
      );
  }
}

/** @type {PuzzleEditor} */
export const lotEditor = {
  verb: "Draw",
  tools: {
    car: { name: "Car", tip: "Drag over empty cells.", drags: true },
    target: { name: "Target", tip: "Pick the car that must leave." },
    exit: { name: "Exit", tip: "Pick its place on the edge." },
    wall: { name: "Wall", tip: "Pick cells to close or open." },
    erase: { name: "Erase", tip: "Pick a car or a wall." },
  },
  blank: "********/*......*/*......*/*AA....^/*......*/*......*/*......*/********",
  press,
  erase,
  resize,
};
