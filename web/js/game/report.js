// What there is to say of a game and of its answer.

import { answerLength, isFinal } from "../core/answers.js";
import { movesMade } from "../core/doc.js";
import { errorText, lengthText, numeral } from "../ui/words.js";
import { costOf, costText } from "./game.js";
import { answerReplay, runCount } from "./runs.js";
import { survey } from "./search.js";

/** @type {(place: Place, answer: Result) => CardReport} */
function ofAnswer(place, answer) {
  const { game, puzzle, jobs } = place;
  if (!answer.steps) return { headline: "Already solved", tone: "good" };
  // The bound may have risen to meet the answer since it was found.
  const proven =
    !answer.method && (answer.optimal || place.bestAfter(game.moves, "")?.lowerBound === answerLength(answer));
  const replay = answerReplay(place);
  const details = [
    puzzle?.words.detail?.(answer, replay ? runCount(replay) : 0),
    game.moves.length > 0 && "Counted from where you left off.",
    answer.limit === "memory" && answer.reason,
  ];
  return {
    headline: lengthText(answerLength(answer), puzzle, answer.metric),
    badge: answer.method ?? (proven ? "Proven shortest" : jobs.busy("solve") ? "Best so far" : "Not proven shortest"),
    tone: proven ? "good" : undefined,
    detail: details.filter(Boolean).join(" "),
  };
}

/** The card for Solve, or for a hint that has no move to give. @type {(place: Place) => CardReport | undefined} */
export function answerReport(place) {
  const { game, jobs, puzzle } = place;
  const { shown, answer } = game;
  if (!shown || (shown === "hint" && answer?.moves)) return;
  if (answer?.status === "solved") return ofAnswer(place, answer);
  if (!isFinal(answer) && (jobs.active("solve") || jobs.active("hint"))) {
    // The first moments of a search stay off the card: most are over before they could be read.
    return jobs.busy("solve") ? { headline: "Searching…" } : undefined;
  }
  if (!answer) return;
  switch (answer.status) {
    case "unsolvable":
      return {
        headline: puzzle?.words.unsolvable ?? "Unsolvable",
        badge: "Proven",
        tone: "bad",
        detail: answer.reason,
      };
    case "undecided":
      return { headline: "No answer yet", detail: answer.reason };
    case "invalid":
      return { headline: "Unreadable", tone: "bad", detail: answer.error && errorText(answer.error) };
    default:
      return puzzle?.words.outcome?.(answer);
  }
}

/** What the fewest moves are known to be, for a player. @param {Place} place */
export function fewestText(place) {
  const { result } = survey(place);
  if (result?.status === "unsolvable") return "This one cannot be solved.";
  if (result?.status !== "solved") return "";
  return `${result.optimal ? "Fewest possible" : "Best found"}: ${numeral(answerLength(result))}.`;
}

/** Whether the puzzle can be solved, for someone who is making it. @param {Place} place */
export function outlookText(place) {
  const { result, searching } = survey(place);
  if (result?.status === "unsolvable") return "Not solvable.";
  if (result?.status !== "solved") return searching ? "Checking…" : "Too hard to tell quickly.";
  if (!result.steps) return "Already solved.";
  return `Solvable in ${result.optimal ? "" : "at most "}${costText(place, answerLength(result))}.`;
}

/** Whether a finished game took the fewest moves, without help. @param {Place} place */
export function isPerfect(place) {
  const { result } = survey(place);
  const { game } = place;
  return Boolean(!game.helped && result?.optimal && answerLength(result) === costOf(place, movesMade(game)));
}

/** What to say when there is no puzzle to speak of. @param {Place} place */
export function noPuzzleText({ reading, doc }) {
  if (!reading) return "";
  if (!doc.text.trim()) return "Paste a board, or draw one.";
  return `${reading.error?.line ? `Line ${reading.error.line} of the text` : "The text"} needs mending.`;
}
