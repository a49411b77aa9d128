// From a screenshot or a photo to a board. The picture stays in memory with its document, and is never stored or sent.

import { revealBoard } from "../core/here.js";
import { engine } from "../core/reading.js";
import { straighten } from "../ui/pixels.js";
import { fromRows } from "../ui/words.js";
import { clearBoard, startDrawing } from "./rewrite.js";

/** A square in the middle of a picture, to begin from when no grid was found. @param {ImageData} pixels */
function middleSquare({ width, height }) {
  const half = 0.4 * Math.min(width, height);
  return [-1, 1, 1, -1].map((side, i) => ({
    x: Math.round(width / 2 + side * half),
    y: Math.round(height / 2 + (i < 2 ? -half : half)),
  }));
}

/**
 * Shows a picture for its grid's corners to be placed.
 * @param {Place} place
 * @param {{pixels: ImageData, corners?: Point[], puzzle?: string, fault?: string}} details
 */
export function placeCorners(place, { pixels, corners = middleSquare(pixels), ...details }) {
  const { mode } = place.doc;
  place.enter({ name: "placing", pixels, corners, ...details, before: mode?.name === "placing" ? mode.before : mode });
  revealBoard(place);
}

/**
 * Shows a board over its picture. Another go at the same picture is a step of the same board.
 * @type {(place: Place, picture: Omit<Picture, "image">, board: Partial<Doc>) => void}
 */
function showOverPicture(place, picture, board) {
  const { mode } = place;
  if (mode.name === "placing") place.enter(mode.before);
  const change = { ...board, picture: { ...picture, image: straighten(picture.pixels, picture.corners) } };
  const { doc } = place;
  // A goal that was set for the last reading may not fit this one.
  if (doc.picture?.pixels === picture.pixels) place.edit({ ...change, options: { metric: doc.options.metric } });
  else place.open(change);
  revealBoard(place);
}

/**
 * Lays an editor's blank board over a picture.
 * @type {(place: Place, pixels: ImageData, corners: Point[], blank?: string) => Promise<void>}
 */
export async function drawOver(place, pixels, corners, blank = "") {
  showOverPicture(place, { pixels, corners, doubtful: [], guessed: [] }, { text: fromRows(blank), paints: undefined });
  await startDrawing(place);
  clearBoard(place, (change) => place.amend(change));
}

/**
 * Without a `puzzle`, the engine works out which it is.
 * @type {(place: Place, pixels: ImageData, corners?: Point[], puzzle?: string) => unknown}
 */
export function readPicture(place, pixels, corners, puzzle) {
  const { width, height, data } = pixels;
  return place.jobs.run("picture", {
    message: "Reading the picture…",
    work: (signal) => engine().readPicture({ width, height, data, corners, puzzle }, { signal }),
    finish(found) {
      if ("error" in found) return placeCorners(place, { pixels, corners, puzzle, fault: found.error.message });
      const colours = Object.entries(found.colours);
      const paints = Object.fromEntries(colours.map(([name, rgb]) => [name, `#${rgb.toString(16).padStart(6, "0")}`]));
      const picture = { pixels, corners: found.corners, doubtful: found.doubtful, guessed: found.guessed };
      showOverPicture(place, picture, { text: found.text, paints, mode: { name: "confirming" } });
    },
  });
}
