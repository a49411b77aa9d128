import { changed } from "./changes.js";
import { digest } from "./doc.js";

const MOST_ANSWERS = 60;

/** The length of an answer in the metric that it minimises. @type {(result: Result) => number} */
export const answerLength = ({ metric, length, slides, steps }) =>
  length ?? (metric === "slides" ? slides : steps) ?? 0;

/** Whether a search could add nothing. @type {(result?: Result) => boolean} */
export const isFinal = (result) =>
  Boolean(
    result &&
      (result.status === "solved" ? result.optimal || (result.method && !result.limit) : result.status !== "undecided"),
  );

/**
 * The key of the answers for the position after some moves. `sought` is the metric or method.
 * @type {(key: string, sought: string, moves: Move[]) => string}
 */
export const positionName = (key, sought, moves) => `${key} ${sought} ${moves.length && digest(JSON.stringify(moves))}`;

/** The best result known for each position, so that nothing has to be waited for twice. Undo leaves these alone. */
export class Answers {
  /** By the position's name, oldest first. @type {Map<string, Result>} */
  known = new Map();

  /** Keeps the shorter answer and the higher bound. @type {(name: string, found: Result) => void} */
  offer(name, found) {
    const known = this.known.get(name);
    if (isFinal(known)) return;
    const noBetter =
      known?.status === "solved" && (found.status !== "solved" || answerLength(known) <= answerLength(found));
    const best = noBetter && !isFinal(found) ? known : found;
    const lowerBound = Math.max(known?.lowerBound ?? 0, found.lowerBound ?? 0);
    const waited = known?.waited || found.waited;
    const { limit, reason } = found;
    if (best === known && lowerBound === known.lowerBound && waited === known.waited && limit === known.limit) return;
    const optimal = best.status === "solved" && !best.method && lowerBound === answerLength(best);
    const others = [...this.known].filter(([other]) => other !== name).slice(1 - MOST_ANSWERS);
    this.known = new Map([...others, [name, { ...best, lowerBound, optimal, limit, reason, waited }]]);
    changed();
  }

  /** The answers for a document's puzzles, to store with it. @type {(doc: Doc) => StoredAnswers} */
  of(doc) {
    return [...this.known].filter(([name]) => name.split(" ")[0] in doc.games);
  }

  /** @param {StoredAnswers} stored */
  adopt(stored) {
    for (const [name, result] of stored) this.offer(name, result);
  }
}
