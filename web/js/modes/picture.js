// The two modes that come with a picture: placing the corners of its grid, and confirming what was read there.

import { hasBegun } from "../game/game.js";
import { drawOver, placeCorners, readPicture } from "../game/picture.js";
import { clearBoard, editContext, startDrawing } from "../game/rewrite.js";
import { survey } from "../game/search.js";
import { PUZZLES } from "../puzzles/table.js";
import { listed } from "../ui/words.js";

/** More doubtful pieces than this are marked, but not named. */
const MOST_NAMED = 4;

/** @type {ModeRules<ModeNamed<"placing">>} */
export const placing = {
  prompt(place, mode) {
    const { pixels, corners, puzzle, whole, fault, before } = mode;
    const [first, ...others] = corners;
    const turn = { label: "Turn", run: () => readPicture(place, pixels, [...others, first], puzzle) };
    const drawings = Object.values(PUZZLES).flatMap(({ pictures, editor }) =>
      pictures ? { label: pictures.drawAs, run: () => drawOver(place, pixels, corners, editor?.blank) } : [],
    );
    const zoom = {
      label: whole ? "Zoom to the corners" : "Show the whole picture",
      icon: whole ? "zoom-in" : "zoom-out",
      run: () => place.enter({ ...mode, whole: !whole }),
    };
    return {
      rest: `${fault ?? ""} Drag the corners on to the grid.`.trim(),
      left: fault ? undefined : turn,
      main: { label: "Read it", run: () => readPicture(place, pixels, corners, puzzle) },
      right: { label: "Cancel", icon: "close", run: () => place.enter(before) },
      choices: [...drawings, zoom],
    };
  },
};

/** @type {(doubtful: string[], piece?: string) => string | undefined} */
function doubtText(doubtful, piece = "piece") {
  if (doubtful.length > MOST_NAMED) return `Check the ${piece}s marked in yellow.`;
  return doubtful.length > 0 ? `Check ${listed(doubtful)}, marked in yellow.` : undefined;
}

/** @type {(place: Place) => Picture} */
const pictureOf = ({ doc }) => /** @type {Picture} */ (doc.picture);

/** @type {ModeRules} */
export const confirming = {
  showsPicture: true,

  press(place, point) {
    const context = editContext(place);
    return context && place.puzzle?.pictures?.press(point, context, pictureOf(place).guessed);
  },

  prompt(place) {
    const { doc, layout, puzzle, purpose } = place;
    const { pixels, corners, doubtful, guessed } = pictureOf(place);
    const hints = purpose.hint && !hasBegun(place.game);
    function accept() {
      place.enter();
      if (hints) purpose.hint?.();
    }
    const lead = "Is this your board?";
    const yes = { label: "Yes", run: accept };
    const mend = { label: "Mend", run: () => startDrawing(place) };
    const right = { label: "Adjust", run: () => placeCorners(place, { pixels, corners, puzzle: layout?.puzzle }) };

    const context = editContext(place);
    const asked = context && puzzle?.editor?.prompt?.(context);
    if (asked)
      return { ...asked, main: { label: "Cancel", quiet: true, run: () => place.mark({ chosen: undefined }) } };

    if (doubtful.length === layout?.pieces.length) {
      const main = { label: "By hand", run: () => startDrawing(place).then(() => clearBoard(place)) };
      return { lead, rest: "Nothing could be read for sure, so it is best entered by hand.", left: yes, main, right };
    }

    const guesses = puzzle?.pictures?.guesses(guessed);
    const { result } = survey(place);
    if (result?.status === "unsolvable") {
      const { text, offer } = puzzle?.pictures?.unsolvable(result) ?? {};
      const take = () => place.edit({ options: { ...doc.options, ...offer?.options }, mode: doc.mode });
      const choices = offer && [{ label: offer.label, run: take }];
      return { lead, rest: [text, guesses].join(" ").trim(), left: yes, main: mend, right, choices };
    }

    // A target that is a guess is spoken of as that.
    const doubts = doubtful.filter((name) => !(guessed.includes("target") && name === layout?.target));
    const rest = [doubtText(doubts, puzzle?.words.piece), guesses ?? puzzle?.pictures?.tip].join(" ").trim();
    return { lead, rest, left: mend, main: hints ? { ...yes, label: "Yes, hint" } : yes, right };
  },
};
