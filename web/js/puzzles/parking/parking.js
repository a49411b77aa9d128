import { leadingMove } from "../../ui/moves.js";
import { paintOf } from "../../ui/sprites.js";
import { capitalised, counted, DIRECTION, numeral, sizeText } from "../../ui/words.js";
import { lotEditor } from "./editor.js";
import { driving } from "./input.js";
import { carNames } from "./names.js";
import { lotPictures } from "./picture.js";
import { lotView } from "./view.js";

/** The first example's cars: each is a name, a row, a column, a width and a height. */
const OPENING_CARS = "A2021 B0031 C0313 D1212 E1421 F3013 G3321 H3512 I4212 J4321";

/** @type {(move: Move, called?: string) => string} */
const slideText = ({ piece, dir, count }, called = `car ${piece}`) =>
  `${capitalised(called)} ${DIRECTION[dir]} ${numeral(count)}`;

/** Two nudges of one car the same way are one slide. @type {(move: Move, previous?: Move) => boolean} */
const continues = ({ piece, dir }, previous) => piece === previous?.piece && dir === previous.dir;

/** Valet Parking. Players call a slide a move. @type {PuzzlePlugin} */
export const parking = {
  title: "Car park",
  examples: {
    Gentle: "********/*BBBC..*/*..DCEE*/*AADC..^/*F..GGH*/*F.IJJH*/*F.I...*/********",
    Fiendish: "********/*BCCDEE*/*BF.DGH*/*BFAAGH^/*IIJ.GH*/*..JKKK*/*..LLMM*/********",
    Planters: "*********/*...BCCD*/*E*.BFFD*/*EGHHI.J*/*KGAAI.J^/*KLLLMMM*/*N......*/*N..*...*/*********",
    Crowded:
      "**************/*..QQ...aO..E*/*nnnRRC.aO.pE*/*HHtt.CFacGpb*/*sssIIUF.cGBb*/*LLWm.U.ScrBj*/*AAWmTg.S.r.j^/*..dmTg.SDPPj*/*lld.TgooD..N*/*.Viiq.Y.e.JN*/*.V..qZYkeMJ.*/*.VffqZYkeM..*/*XX.KKZ.hh...*/**************",
    Gridlock: "********/*CC..KK*/*.DDDJJ*/*AA.I.B^/*F..I.B*/*FGGI.B*/*HH.EE.*/********",
  },
  opening: {
    puzzle: "parking",
    width: 6,
    height: 6,
    exit: { row: 2, col: 6 },
    target: "A",
    pieces: OPENING_CARS.split(" ").map(([name, ...digits]) => {
      const [row, col, width, height] = digits.map(Number);
      return { name, row, col, width, height };
    }),
  },
  view: lotView,
  input: driving,
  editor: lotEditor,
  pictures: lotPictures,
  settings: [
    { name: "metric", label: "Fewest", switch: { slides: "Moves", steps: "One-cell steps" } },
    {
      name: "target",
      label: "Target car",
      tag: "Target",
      advice: "Name it under “Target car”.",
      usual: ({ target }) => target,
    },
  ],
  recipe: [
    { name: "width", label: "Columns", value: 6, min: 2 },
    { name: "height", label: "Rows", value: 6, min: 2 },
    { name: "walls", label: "Walls", value: 0 },
    "count",
    { name: "slides", label: "Moves", value: 15, min: 1, presets: { Easy: 6, Medium: 15, Hard: 24, Expert: 30 } },
    { name: "lastSlides", label: "Rising to", value: "", min: 1, placeholder: "same", setsOnly: true },
    { name: "box", label: "Only the plastic box's pieces", value: false },
  ],
  getsHarder: true,

  explains: true,
  continues,
  cost(moves, metric) {
    if (metric === "steps") return moves.reduce((sum, { count }) => sum + count, 0);
    return moves.filter((move, i) => !continues(move, moves[i - 1])).length;
  },
  paint: (piece, { target }) => (piece === target ? "paint-target" : paintOf(piece)),

  words: {
    piece: "car",
    move: (move, _i, _lot, called) => slideText(move, called),
    run: (moves, called) => slideText(leadingMove(moves), called),
    names: carNames,
    drawing: (lot) =>
      `Car park, ${sizeText(lot, "by")}, with ${counted(lot.pieces.length, "car")}. Car ${lot.target} must leave.`,
    invitation: "Drag the cars to get the striped one out.",
    keys: "Type a car's letter, or Space for the next car. Arrows slide it; with Shift, all the way.",
    sample: "A car and a direction for each move: C down 1, A right 3",
    unit: (metric) => (metric === "steps" ? "step" : "move"),
    unsolvable: "No way out",
    detail: ({ metric, steps = 0, slides = 0 }) =>
      `${metric === "steps" ? counted(slides, "move") : counted(steps, "one-cell step")} in all.`,
    blockers: (count) => `The outlined ${count === 1 ? "car traps" : "cars trap"} the striped one.`,
  },
};
