// The two modes that step through a replay: following Valet's answer, and reviewing someone else's.

import { isSolved, moveText, nextMove } from "../game/game.js";
import { replayOf, stepBy, togglePlaying } from "../game/playback.js";
import { suspendSearch } from "../game/search.js";
import { counted, numeral } from "../ui/words.js";
import { solvedPrompt, startAgain, viewing } from "./viewing.js";

/** @param {Replay} replay */
const hasEnded = ({ moves, at }) => at === moves.length;

/**
 * @param {Place} place
 * @param {() => Prompt} atEnd the words and the main button after the last move
 * @param {Move} [next] what is left of the next move, if part of it has been made
 * @returns {Prompt}
 */
function replayPrompt(place, atEnd, next) {
  const { playing, jobs } = place;
  const replay = /** @type {Replay} */ (replayOf(place));
  const { moves, at } = replay;
  const [label, icon] = playing ? ["Pause", "pause"] : ["Watch", "play"];
  const sides = {
    left: { label: "Back", icon: "back", run: () => stepBy(place, -1), disabled: at === 0 },
    right: { label, icon, series: "watch", run: () => togglePlaying(place) },
  };
  if (hasEnded(replay)) return { ...sides, ...atEnd() };
  // While it plays, the words go with the piece that is moving.
  const i = playing ? Math.max(at - 1, 0) : at;
  return {
    ...sides,
    lead: moveText(place, (!playing && next) || moves[i], i),
    rest: `${numeral(i + 1)} of ${numeral(moves.length)}`,
    main: jobs.startOrStop("solve", { label: "Next move", run: () => stepBy(place, 1) }, () => suspendSearch(place)),
  };
}

/** The player may take over at any point. @type {ModeRules} */
export const following = {
  ...viewing,
  prompt(place) {
    const { game } = place;
    const atEnd = () => (isSolved(place) ? solvedPrompt(place) : { lead: game.answer?.text, main: startAgain(place) });
    return replayPrompt(place, atEnd, nextMove(game));
  },
  scene(place, mode) {
    const replay = replayOf(place);
    return { ...viewing.scene?.(place, mode), ending: replay && hasEnded(replay) ? replay.ending : undefined };
  },
};

/** The game waits meanwhile. @type {ModeRules<ModeNamed<"reviewing">>} */
export const reviewing = {
  report: (_, { report }) => report,
  prompt: (place, { report, replay }) =>
    replayPrompt(place, () => ({
      lead: report.headline,
      rest: `after ${counted(replay.at, "move")}`,
      main: { label: "Done", run: () => place.enter() },
    })),
  scene({ playing }, { replay }) {
    const { moves, at, ending, fault } = replay;
    if (hasEnded(replay)) return { moves, ending, arrow: fault && { move: fault, legal: false } };
    return { moves: moves.slice(0, at), arrow: playing ? undefined : { move: moves[at], legal: true } };
  },
};
