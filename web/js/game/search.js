// Solve and Hint, which differ only in how much of the answer they show. Both go on from where the game stands.
// A third kind of search, the survey, finds the fewest moves from the start while someone plays or draws.

import { isFinal } from "../core/answers.js";
import { gameIn, NEW_GAME, readingOptions } from "../core/doc.js";
import { revealBoard } from "../core/here.js";
import { answerText, engine, isReady, whenReady } from "../core/reading.js";
import { clearNotice } from "../ui/notices.js";
import { isSolved, playMoves, shownRun, withheldReason, withoutAnswer } from "./game.js";
import { startPlaying } from "./playback.js";
import { boundsOf, outlineOf } from "./runs.js";

/** A search is suspended after this long. */
const SOLVE_MS = 10_000;
/** Nobody waits for the proof of a hint or a survey, so those end sooner. */
const BRIEF_TIMEOUT = "2s";

/** @type {(place: Place, kind: "solve" | "hint" | "survey", moves: Move[]) => Promise<void>} */
async function search(place, kind, moves) {
  const { doc, puzzle } = place;
  // A survey is for the fewest moves, whatever method has been chosen.
  const method = kind === "survey" ? "" : place.method;
  const chosen = method ? place.options : { ...Object.fromEntries(readingOptions(doc)), metric: place.options.metric };
  const options = { ...chosen, explain: puzzle?.explains, timeout: kind === "solve" ? "0" : BRIEF_TIMEOUT };
  const question = { text: doc.text, index: doc.index, moves, options };
  const position = place.position(moves, method);
  /** @param {Result} result */
  function offer(result) {
    place.answers.offer(position, method ? { ...result, method } : result);
    adoptBest(place);
  }
  /** @param {Progress} progress */
  const onProgress = ({ best, lowerBound }) => offer({ status: "undecided", ...best, lowerBound });
  if (place.jobs.running.get("survey")?.position === position) place.jobs.drop("survey");
  const survived = await place.jobs.run(kind, {
    position,
    work: (signal) => engine().solve(question, { signal, onProgress }),
    finish(result, stopped) {
      offer({ limit: method || isFinal(result) ? undefined : "stopped", ...result, waited: kind === "solve" });
      if (kind === "solve" && !stopped) autoplay(place);
    },
  });
  // Without a result on record, another survey would begin at once, and might kill the engine again and again.
  if (!survived) place.answers.offer(position, { status: "undecided", limit: "stopped" });
}

/** The best result takes the place of the game's answer, unless someone is following that. @param {Place} place */
function adoptBest(place) {
  const { game } = place;
  const best = game.shown && place.bestAfter(game.moves);
  // A hint waits for its search to end, so that its arrow does not jump about.
  const followed = game.at > 0 || game.part > 0 || place.playing || place.jobs.active("hint");
  if (best && best !== game.answer && !followed) place.amend(place.withGame({ ...game, answer: best }));
}

/**
 * With a mouse, an answer plays at once. On a touch screen it waits, since the person may be copying it on a real
 * board.
 * @param {Place} place
 */
function autoplay(place) {
  const { game, mode, marks, puzzle } = place;
  const watches = !puzzle?.input || matchMedia("(pointer: fine)").matches;
  if (watches && mode.name === "following" && game.at === 0 && !marks.held && isFinal(game.answer)) startPlaying(place);
}

/** Help that has been seen cannot be undone. @param {Place} place */
function markHelped(place) {
  const { key, doc } = place;
  place.revise(doc.id, (step) => {
    const game = gameIn(step, key) ?? NEW_GAME;
    return game.helped ? {} : { games: { ...step.games, [key]: { ...game, helped: true } } };
  });
}

/**
 * Shows a hint or the answer, and searches unless enough is known already.
 * @type {(place: Place, shown: "hint" | "answer", told?: Game["told"]) => unknown}
 */
function ask(place, shown, told) {
  const kind = shown === "hint" ? "hint" : "solve";
  if (!isReady()) {
    return place.jobs.run(kind, { work: () => whenReady, finish: (_, stopped) => stopped || ask(place, shown, told) });
  }
  if (!place.layout) return;
  const { answer } = place.game;
  // Keeping to one answer is instant, and unproven hints from fresh searches could lead in circles.
  const sameMetric = !place.metric || (answer?.metric === "steps") === (place.metric === "steps");
  const reusable = answer?.moves && sameMetric && (answer.method ?? "") === place.method;
  const game = isSolved(place) ? NEW_GAME : reusable ? place.game : withoutAnswer(place.game);
  place.edit(place.withGame({ ...game, shown, told: place.puzzle?.explains ? told : undefined }));
  markHelped(place);
  place.mark({ chosen: undefined });
  clearNotice();
  revealBoard(place);
  adoptBest(place);

  const known = place.game.answer;
  const enough = isFinal(known) || (shown === "hint" ? known?.moves : known?.waited || game.at > 0);
  if (enough) return autoplay(place);
  if (shown === "hint") return search(place, "hint", game.moves);
  keepSearching(place);
  const job = place.jobs.running.get("solve");
  setTimeout(() => place.jobs.running.get("solve") === job && !job?.extended && suspendSearch(place), SOLVE_MS);
}

/** @param {Place} place */
export const showAnswer = (place) => ask(place, "answer");

/**
 * If the answer has reasons, presses give the aim, the piece, then the move; if not, just the move. One more makes it.
 * @param {Place} place
 */
export function giveHint(place) {
  const { game } = place;
  const run = shownRun(place);
  if (place.jobs.busy("hint")) place.jobs.stop("hint");
  else if (run) playMoves(place, run);
  else if (withheldReason(game))
    place.edit(place.withGame({ ...game, told: game.told === "aim" ? "piece" : undefined }));
  else if (!isSolved(place)) ask(place, "hint", "aim");
}

/** A hint that shows the move at once. @param {Place} place */
export const showMove = (place) => ask(place, "hint");

/** Goes on with a suspended search, for as long as it takes, or else begins one. @param {Place} place */
export function keepSearching(place) {
  const job = place.jobs.running.get("solve");
  if (job?.position !== place.position(place.game.moves)) return search(place, "solve", place.game.moves);
  job.extended = true;
  place.jobs.pause("solve", false);
}

/** Suspends the search, so that Keep searching need not start from nothing. @param {Place} place */
export function suspendSearch(place) {
  const position = place.jobs.running.get("solve")?.position;
  if (!position) return place.jobs.stop("solve");
  place.jobs.pause("solve", true);
  place.answers.offer(position, { status: "undecided", waited: true, limit: "stopped" });
  adoptBest(place);
}

/** Ends the searches for a position that the game has left. What they found so far is kept. @param {Place} place */
export function dropStaleSearches(place) {
  for (const [kind, { position }] of place.jobs.running) {
    if (position && position !== (kind === "survey" ? place.position([], "") : place.position(place.game.moves)))
      place.jobs.drop(kind);
  }
}

/**
 * What is known of the fewest moves from the start. If no search has ended on that yet, this begins a survey.
 * @param {Place} place
 * @returns {{result?: Result, searching: boolean}}
 */
export function survey(place) {
  const fewest = place.purpose.fewest?.(place.doc);
  if (fewest) return { result: { status: "solved", steps: fewest, optimal: true }, searching: false };
  const result = place.bestAfter([], "");
  const ended = isFinal(result) || result?.limit;
  const begun = [...place.jobs.running.values()].some(({ position }) => position === place.position([], ""));
  if (!ended && !begun && place.puzzle?.input) search(place, "survey", []);
  return { result, searching: !ended };
}

/** Leaves the answer being followed for the shorter one that has been found since. @param {Place} place */
export function switchToBest(place) {
  const { game } = place;
  place.edit(place.withGame({ ...game, answer: place.bestAfter(game.moves), at: 0, part: 0 }));
}

/** Puts the answer away, and leaves the pieces where they are. @param {Place} place */
export function putAnswerAway(place) {
  place.edit(place.withGame({ ...place.game, shown: undefined, told: undefined }));
}

/**
 * The answer from the puzzle's start, with any moves that came before it, so that a checker accepts it.
 * @param {Place} place
 */
export function wholeAnswer({ reading, puzzle, game: { moves: own, answer } }) {
  if (!reading || !answer?.moves) return answer?.text ?? "";
  const moves = [...own, ...answer.moves];
  const text = own.length > 0 ? answerText(reading, moves) : (answer.text ?? "");
  const stages = (answer.stages ?? []).map((stage) => ({
    ...stage,
    from: stage.from + own.length,
    to: stage.to + own.length,
  }));
  const bounds = boundsOf(
    moves,
    puzzle,
    stages.map(({ from }) => from),
  );
  const runs = outlineOf({ moves, at: 0, bounds, stages }).flatMap(({ from, to, stage }) => [
    ...(stage ? [stage.text] : []),
    moves.slice(from, to),
  ]);
  return puzzle?.words.copy?.(runs, text) ?? text;
}
