// Viewing: the board is there to be played. What to do next depends on the place, which builds on the prompts here.

import { movesMade } from "../core/doc.js";
import { costOf, costText, isSolved, moveText, restart, shownMove } from "../game/game.js";
import { answerReport, fewestText, isPerfect, noPuzzleText } from "../game/report.js";
import { suspendSearch } from "../game/search.js";

/** @type {ModeRules} */
export const viewing = {
  input: "play",
  prompt: (place) => place.purpose.prompt(),
  report: answerReport,
  scene(place) {
    const { game, playing, marks } = place;
    const move = playing || marks.held ? undefined : shownMove(game);
    return {
      moves: movesMade(game),
      ending: isSolved(place) ? "solved" : undefined,
      blockers: game.shown && game.answer?.blockers,
      arrow: move && { move, legal: true },
    };
  },
};

/** @type {(place: Place) => Action} */
export const startAgain = (place) => ({ label: "Start again", run: () => restart(place) });

/** The prompt once the puzzle is solved. @type {(place: Place) => Prompt} */
export function solvedPrompt(place) {
  const { game } = place;
  const cost = costOf(place, movesMade(game));
  const main = place.purpose.next?.() ?? startAgain(place);
  if (cost === 0) return { lead: "Already solved.", main };
  const lead = `Solved in ${costText(place, cost)}${game.helped ? "." : "!"}`;
  if (isPerfect(place)) return { lead, rest: "Perfect: there is no shorter way.", main };
  return { lead, rest: `${game.helped ? "With help. " : ""}${fewestText(place)}`, main };
}

/** How an unfinished game stands. @type {(place: Place) => Prompt} */
function caption(place) {
  const { game, jobs, puzzle } = place;
  const { answer, shown, at } = game;
  if (!puzzle) return { rest: noPuzzleText(place) };
  const move = shownMove(game);
  if (move && answer?.moves) {
    const left = costText(place, costOf(place, [move, ...answer.moves.slice(at + 1)]));
    return { lead: moveText(place, move), rest: `The finish is ${answer.optimal ? "" : "at most "}${left} away.` };
  }
  if (jobs.busy("hint") || jobs.busy("solve")) return { rest: "Looking for the best move…" };
  const report = shown && answerReport(place);
  if (report)
    return {
      lead: `${report.headline}.`,
      rest: answer?.blockers?.length ? puzzle.words.blockers?.(answer.blockers.length) : "",
    };
  const made = movesMade(game);
  if (made.length > 0) return { lead: `${costText(place, costOf(place, made))} made.`, rest: fewestText(place) };
  return { rest: `${puzzle.words.invitation} ${place.purpose.fewest ? fewestText(place) : ""}`.trim() };
}

/**
 * The prompt of a place that gives hints and answers.
 * @param {Place} place
 * @param {Omit<Action, "run">} solving how the button that shows the answer looks
 * @returns {Prompt}
 */
export function gamePrompt(place, solving) {
  const { jobs, puzzle, game, purpose } = place;
  if (isSolved(place)) return solvedPrompt(place);
  const hint = { label: shownMove(game) ? "Move it" : "Hint", series: "hint", run: () => purpose.hint?.() };
  return {
    ...caption(place),
    left: !puzzle || puzzle.input ? jobs.startOrStop("hint", hint) : undefined,
    main: jobs.startOrStop("solve", { ...solving, run: purpose.submit }, () => suspendSearch(place)),
  };
}
