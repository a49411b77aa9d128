// make/ is the place for new puzzles, harder ones, and printing and saving them. It may use panels/, and any folder
// that panels/ may use.

import { memo, watch } from "../core/changes.js";
import { movesMade, newId } from "../core/doc.js";
import { OPENING_TEXT } from "../core/examples.js";
import { here, revealBoard } from "../core/here.js";
import { Place } from "../core/place.js";
import { engine } from "../core/reading.js";
import { noPuzzleText, outlookText } from "../game/report.js";
import { rewritten } from "../game/rewrite.js";
import { printCards } from "../panels/sheets.js";
import { Shelf } from "../storage/shelf.js";
import { onClick, setText, setVisible } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { counted, numeral } from "../ui/words.js";
import { startExport } from "./export.js";
import { readForm, startForm } from "./form.js";

/** How far the set that is being generated has got. */
let progress = "";
/** What Make harder last found, and the key of the puzzle that it is about. */
let hardness = { key: "", text: "" };

/** The generator counts in slides, which players call moves. @param {InputError} error */
const inMoves = ({ message }) => message.replace(/\bslide(?=s?\b)/g, "move");

/** @param {string} message */
function showFormError(message) {
  setText("recipe-error", message);
  setVisible("recipe-error", message);
}

/** Each puzzle joins the set as soon as it is made, so whatever happens next, none is lost. */
function generate() {
  const order = readForm();
  if (!order) return;
  const { recipe, options } = order;
  const [id, ordered] = [newId(), recipe.count ?? 1];
  let made = 0;
  /** @param {number} count */
  function setMade(count) {
    made = count;
    progress = ordered > 1 ? `${made} of ${ordered} made…` : "Searching…";
  }
  /** @param {string[]} texts */
  function onResults(texts) {
    const added = texts.join("\n");
    if (made > 0) make.revise(id, ({ text }) => ({ text: `${text.trimEnd()}\n\n${added}` }));
    else make.open({ id, text: added, options, ordered });
    if (made === 0) revealBoard(make);
    setMade(made + texts.length);
  }
  setMade(0);
  showFormError("");
  const seed = Math.floor(Math.random() * 2 ** 32);
  make.jobs.run("generate", {
    work: (signal) => engine().generate({ ...recipe, seed }, options, { signal, onResults }),
    finish({ error }, stopped) {
      if (error && !stopped) showFormError(inMoves(error));
      if (made > 0) announce(made > 1 ? `Here are ${made} new puzzles.` : "Here is a new puzzle.");
    },
  });
}

/** @param {Hardest} found */
function hardnessText({ before, slides, positions, complete }) {
  const among = complete
    ? `the hardest of ${counted(positions, "position")}`
    : `the hardest found: there are over ${numeral(positions)} positions`;
  return slides === before
    ? `At ${counted(slides, "move")}, this is already ${among}.`
    : `From ${before} moves to ${slides}, ${among}.`;
}

function makeHarder() {
  const { doc, key } = make;
  const { id, text, options, index } = doc;
  /**
   * The harder puzzle takes the place of the one that it came from, if that is still there.
   * @param {Written} written
   */
  function replace(written) {
    make.returnTo(id);
    if (make.key !== key) make.edit({ index });
    if (make.key === key) make.edit({ ...rewritten(make, written), picture: undefined });
    else make.open(written);
  }
  make.jobs.run("harder", {
    work: (signal) => engine().harder({ text, options, index }, { signal }),
    finish(found) {
      const improved = "written" in found && found.slides > found.before;
      if (improved) replace(found.written);
      const message = "error" in found ? inMoves(found.error) : hardnessText(found);
      hardness = { key: improved ? make.key : key, text: message };
    },
  });
}

/** The caption's second line, under the puzzle's length. */
function remark() {
  const { jobs, puzzle, game, reading, doc } = make;
  if (jobs.busy("generate")) return progress;
  if (!puzzle || !reading) return noPuzzleText(make);
  if (movesMade(game).length > 0) return "Counted from its start.";
  const fellShort = doc.ordered && reading.count < doc.ordered && !jobs.active("generate");
  return fellShort ? `The set has ${reading.count} of the ${doc.ordered} asked for.` : "";
}

/** @returns {Prompt} */
function prompt() {
  const { jobs, puzzle } = make;
  return {
    lead: puzzle?.input && outlookText(make),
    rest: remark(),
    left: puzzle?.getsHarder ? jobs.startOrStop("harder", { label: "Make harder", run: makeHarder }) : undefined,
    main: jobs.startOrStop("generate", { label: "Generate", run: generate }),
  };
}

/** @type {Place} */
export const make = new Place("make", {
  shelf: new Shelf("valet.set."),
  first: () => ({ text: OPENING_TEXT }),
  undoesBoards: true,
  prompt,
  submit: () => make.jobs.active("generate") || generate(),
});

export function startMake() {
  onClick("print", () => printCards(make, "Valet puzzles", make.doc));
  startExport(make);
  const layOutOnce = memo(() => startForm(make.purpose.submit));
  watch(() => {
    if (here() !== make) return;
    layOutOnce();
    setText("hardness", hardness.key === make.key ? hardness.text : "");
  });
}
