// The two modes that come with a picture: placing the corners of its grid, and confirming what was read there.

import { hasBegun } from "../game/game.js";
import { placeCorners, readPicture, showOverPicture } from "../game/picture.js";
import { startDrawing } from "../game/rewrite.js";
import { survey } from "../game/search.js";
import { BLANK_BOARD } from "../puzzles/table.js";
import { listed } from "../ui/words.js";

/** @type {ModeRules<ModeNamed<"placing">>} */
export const placing = {
  prompt(place, { pixels, corners, fault, before }) {
    const [first, ...others] = corners;
    const turn = { label: "Turn", run: () => readPicture(place, pixels, [...others, first]) };
    function drawOver() {
      showOverPicture(place, { pixels, corners, doubtful: [] }, { text: BLANK_BOARD, paints: undefined });
      startDrawing(place);
    }
    return {
      rest: `${fault ?? ""} Drag the corners on to the grid.`.trim(),
      left: fault ? { label: "Draw over it", run: drawOver } : turn,
      main: { label: "Read it", run: () => readPicture(place, pixels, corners) },
      right: { label: "Cancel", icon: "close", run: () => place.enter(before) },
    };
  },
};

/** @type {ModeRules} */
export const confirming = {
  showsPicture: true,
  prompt(place) {
    const { pixels, corners, doubtful } = /** @type {Picture} */ (place.doc.picture);
    const { hint } = place.purpose;
    const hints = hint && !hasBegun(place.game);
    function accept() {
      place.enter();
      if (hints) hint();
    }
    const lead = "Is this your board?";
    const mend = { label: "Mend", run: () => startDrawing(place) };
    const right = { label: "Adjust", run: () => placeCorners(place, pixels, corners) };
    if (survey(place).result?.status === "unsolvable") {
      return { lead, rest: "As read, it has no way out.", left: { label: "Yes", run: accept }, main: mend, right };
    }
    const rest =
      doubtful.length > 0
        ? `Check ${listed(doubtful.slice(0, 4))}, marked in yellow.`
        : place.puzzle?.words.overPicture;
    return { lead, rest, left: mend, main: { label: hints ? "Yes, hint" : "Yes", run: accept }, right };
  },
};
