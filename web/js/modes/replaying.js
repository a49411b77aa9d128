// The two modes that step through a replay: following Valet's answer, and reviewing a pasted one or a game.

import { costOf, costText, isSolved, shownRun } from "../game/game.js";
import { replayOf, stepBy, togglePlaying } from "../game/playback.js";
import { runAhead, runCount, runsMade } from "../game/runs.js";
import { suspendSearch } from "../game/search.js";
import { retry } from "../game/slip.js";
import { reasonText, runText } from "../game/wording.js";
import { leadingMove } from "../ui/moves.js";
import { numeral, uncapitalised } from "../ui/words.js";
import { pointing, solvedPrompt, startAgain, viewing } from "./viewing.js";

/** @param {Replay} replay */
const hasEnded = ({ moves, at }) => at === moves.length;

/**
 * @param {Place} place
 * @param {() => Prompt} atEnd the words and the main button after the last move
 * @param {Move[]} [next] what is left of the next run, if part of a move has been made
 * @returns {Prompt}
 */
function replayPrompt(place, atEnd, next) {
  const { playing, jobs } = place;
  const replay = /** @type {Replay} */ (replayOf(place));
  const { moves, at, bounds } = replay;
  const [label, icon] = playing ? ["Pause", "pause"] : ["Watch", "play"];
  const sides = {
    left: { label: "Back", icon: "back", run: () => stepBy(place, -1), disabled: at === 0 },
    right: { label, icon, series: "watch", run: () => togglePlaying(place) },
  };
  if (hasEnded(replay)) return { ...atEnd(), ...sides };
  // While it plays, the words go with the piece that is moving.
  const run = playing ? Math.max(runsMade(replay) - 1, 0) : runsMade(replay);
  const i = bounds[run];
  return {
    ...sides,
    lead: runText(place, (!playing && next) || moves.slice(i, bounds[run + 1]), i),
    count: `${numeral(run + 1)} of ${numeral(runCount(replay))}`,
    rest: reasonText(place, replay, i),
    main: jobs.startOrStop("solve", { label: "Next move", run: () => stepBy(place, 1) }, () => suspendSearch(place)),
  };
}

/** Following an answer. The player may take over at any point. @type {ModeRules} */
export const following = {
  ...viewing,
  prompt(place) {
    const { game } = place;
    const atEnd = () => (isSolved(place) ? solvedPrompt(place) : { lead: game.answer?.text, main: startAgain(place) });
    return replayPrompt(place, atEnd, shownRun(place));
  },
  scene(place, mode) {
    const replay = replayOf(place);
    return { ...viewing.scene?.(place, mode), ending: replay && hasEnded(replay) ? replay.ending : undefined };
  },
};

/** @type {(place: Place, replay: Replay, slip: Slip) => Prompt} */
function slipPrompt(place, replay, { lost, better, rest = [] }) {
  const [made, instead] = [runAhead(replay, runsMade(replay)), [better, ...rest]].map((run) =>
    uncapitalised(runText(place, run)),
  );
  return {
    lead: `Better: ${instead}`,
    rest: `You played ${made}, which lost ${costText(place, lost)}.`,
    count: "",
    main: { label: "Try from here", run: () => retry(place, replay) },
  };
}

/** The slip, while a replay stands still just before it. @type {(place: Place, replay: Replay) => Slip | undefined} */
const slipAhead = ({ playing }, { slip, at }) => (!playing && slip?.index === at ? slip : undefined);

/** Reviewing moves, which leaves the game as it is. @type {ModeRules<ModeNamed<"reviewing">>} */
export const reviewing = {
  report: (_, { report }) => report,
  prompt(place, { report, replay }) {
    const slip = slipAhead(place, replay);
    const usual = replayPrompt(place, () => ({
      lead: report.headline,
      rest: replay.slip || !replay.at ? "" : `after ${costText(place, costOf(place, replay.moves))}`,
      main: { label: "Done", run: () => place.enter() },
    }));
    return slip ? { ...usual, ...slipPrompt(place, replay, slip) } : usual;
  },
  scene(place, { replay }) {
    const { at, ending, fault } = replay;
    const moves = replay.moves.slice(0, at);
    if (hasEnded(replay)) return { moves, ending, arrow: fault && { move: fault, legal: false } };
    const [next, slip] = [runAhead(replay, runsMade(replay)), slipAhead(place, replay)];
    if (slip) return { moves, slip: leadingMove(next), ...pointing([slip.better, ...(slip.rest ?? [])]) };
    return { moves, ...(!place.playing && pointing(next)) };
  },
};
