// Viewing: the board is there to be played. What to do next depends on the place, which builds on the prompts here.

import { movesMade } from "../core/doc.js";
import { costOf, costText, isSolved, restart, shownPiece, shownRun, withheldReason } from "../game/game.js";
import { answerReport, fewestText, isPerfect, noPuzzleText } from "../game/report.js";
import { answerReplay, runAhead, runsMade } from "../game/runs.js";
import { showMove, suspendSearch } from "../game/search.js";
import { lostGround, reviewGame } from "../game/slip.js";
import { pieceText, reasonText, runText, sentenceText } from "../game/wording.js";
import { leadingMove } from "../ui/moves.js";
import { numeral } from "../ui/words.js";

/** Points out the first of some runs. @type {(...runs: Move[][]) => Partial<Scene>} */
export const pointing = (...runs) => ({
  arrow: { move: leadingMove(runs[0]), legal: true },
  ahead: runs.filter(({ length }) => length > 0),
});

/** What the board shows of the hint or the answer. @type {(place: Place) => Partial<Scene>} */
function helpScene(place) {
  const { game } = place;
  const [hint, run, replay] = [withheldReason(game)?.hint, shownRun(place), answerReplay(place)];
  if (hint) return { mentioned: hint.parts.filter((_, i) => i % 2), hinted: shownPiece(game) };
  if (!run || !replay) return {};
  const later = game.shown === "answer" ? [1, 2].map((by) => runAhead(replay, runsMade(replay) + by)) : [];
  return { ...pointing(run, ...later), why: replay.why?.[game.at] };
}

/** @type {ModeRules} */
export const viewing = {
  input: "play",
  prompt: (place) => place.purpose.prompt(),
  report: answerReport,
  scene(place) {
    const { game, playing, marks } = place;
    const done = game.answer?.stages?.filter(({ to }) => to <= game.at);
    return {
      moves: movesMade(game),
      ending: isSolved(place) ? "solved" : undefined,
      blockers: game.shown && game.answer?.blockers,
      finished: done?.flatMap(({ cells }) => (cells ? [cells] : [])),
      ...(!playing && !marks.held && helpScene(place)),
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
  const review = lostGround(place) ? { label: "Where did I slip?", run: () => reviewGame(place) } : undefined;
  return {
    lead,
    rest: `${game.helped ? "With help. " : ""}${fewestText(place)}`,
    main,
    left: review,
  };
}

/**
 * The caption of a hint, as far as it has got, if there is a move to hint at.
 * @type {(place: Place) => Prompt | undefined}
 */
function hintCaption(place) {
  const { game } = place;
  const [hint, piece, run, replay] = [
    withheldReason(game)?.hint,
    shownPiece(game),
    shownRun(place),
    answerReplay(place),
  ];
  if (hint) return { lead: piece ? `Move ${pieceText(place, piece)}` : "The aim", rest: sentenceText(place, hint) };
  if (!run || !replay) return;
  const left = costOf(place, [run[0], ...replay.moves.slice(game.at + 1)]);
  const [lead, reason] = [runText(place, run), reasonText(place, replay, game.at)];
  if (reason) return { lead, count: `${numeral(left)} to go`, rest: reason };
  return { lead, rest: `The finish is ${game.answer?.optimal ? "" : "at most "}${costText(place, left)} away.` };
}

/** How an unfinished game stands. @type {(place: Place) => Prompt} */
function caption(place) {
  const { game, jobs, puzzle } = place;
  const { answer, shown } = game;
  if (!puzzle) return { rest: noPuzzleText(place) };
  const hint = hintCaption(place);
  if (hint) return hint;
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

/** What the next press of Hint gives. @param {Place} place */
function hintLabel(place) {
  const { game, puzzle } = place;
  if (!withheldReason(game)) return shownRun(place) ? "Move it" : "Hint";
  return game.told === "aim" ? `Which ${puzzle?.words.piece ?? "piece"}?` : "Which way?";
}

/**
 * The prompt of a place that gives hints and answers.
 * @param {Place} place
 * @param {Omit<Action, "run">} solving how the button that shows the answer looks
 * @returns {Prompt}
 */
export function gamePrompt(place, solving) {
  const { jobs, puzzle, purpose } = place;
  if (isSolved(place)) return solvedPrompt(place);
  const hint = { label: hintLabel(place), series: "hint", run: () => purpose.hint?.() };
  // It stays while the move is on show, so that the buttons keep their places from one move to the next.
  const skip = { label: "Just the move", run: () => showMove(place), disabled: Boolean(shownRun(place)) };
  return {
    ...caption(place),
    right: puzzle?.explains ? skip : undefined,
    left: !puzzle || puzzle.input ? jobs.startOrStop("hint", hint) : undefined,
    main: jobs.startOrStop("solve", { ...solving, run: purpose.submit }, () => suspendSearch(place)),
  };
}
