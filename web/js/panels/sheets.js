// Printing: cards six to a page, and then the answers on pages of their own.

import { answerLength } from "../core/answers.js";
import { engine } from "../core/reading.js";
import { PUZZLES } from "../puzzles/table.js";
import { byId, html } from "../ui/dom.js";
import { toast, warn } from "../ui/notices.js";
import { errorText, lengthText } from "../ui/words.js";

const sheets = byId("sheets");
export const MOST_CARDS = 240;
const PER_PAGE = 6;
const ARROWS = { n: "↑", s: "↓", w: "←", e: "→", left: "↶", right: "↷" };

/** @typedef {{layout: Layout, result: Result}} PrintedCard */

/** @param {PrintedCard} card */
function lengthOf({ layout, result }) {
  const puzzle = PUZZLES[layout.puzzle];
  if (result.status === "unsolvable") return puzzle.words.unsolvable ?? "Unsolvable";
  if (result.status !== "solved") return "";
  return `${result.optimal ? "" : "at most "}${lengthText(answerLength(result), puzzle, result.metric)}`;
}

/** @type {(card: PrintedCard, i: number) => HTMLElement} */
const heading = (card, i) => html("h3", {}, String(i + 1), html("span", {}, lengthOf(card)));

/** @param {Layout} layout */
function pictureOf(layout) {
  const view = PUZZLES[layout.puzzle].view(layout, {});
  view.show({ moves: [], pace: 0 });
  return view.svg;
}

/** @type {(card: PrintedCard, i: number) => HTMLElement} */
function front(card, i) {
  const goal = PUZZLES[card.layout.puzzle].unusualGoal?.(card.layout);
  const inset = goal ? [html("figure", { class: "goal" }, html("figcaption", {}, "Goal"), pictureOf(goal))] : [];
  return html("div", { class: "card" }, heading(card, i), pictureOf(card.layout), ...inset);
}

/** @type {(card: PrintedCard, i: number) => HTMLElement} */
function solution(card, i) {
  const { status, moves = [], reason, text } = card.result;
  const varies = moves.some(({ count }) => count > 1);
  const steps = moves.map(({ piece, dir, count }) => html("span", {}, `${piece}${ARROWS[dir]}${varies ? count : ""}`));
  const words = html("p", {}, ...(status === "solved" ? steps : [reason ?? text ?? ""]));
  return html("div", { class: "solution" }, heading(card, i), words);
}

/** @type {(title: string, cards: PrintedCard[]) => void} */
function layOut(title, cards) {
  const fronts = cards.map(front);
  const pages = Array.from({ length: Math.ceil(cards.length / PER_PAGE) }, (_, page) =>
    html("section", { class: "cards" }, html("h2", {}, title), ...fronts.slice(page * PER_PAGE, (page + 1) * PER_PAGE)),
  );
  const key = html(
    "p",
    { class: "key" },
    "Each entry is a piece, its direction and, where that varies, how far it goes.",
  );
  sheets.replaceChildren(
    ...pages,
    html("section", {}, html("h2", {}, `${title}: answers`), key, ...cards.map(solution)),
  );
  // Some browsers print long after the call has returned, so the sheets stay until the page is used again.
  addEventListener("click", () => sheets.replaceChildren(), { once: true, capture: true });
}

/**
 * Solves each puzzle for its card, or gives the reason why nothing can be printed.
 * @type {(place: Place, written: Written, signal: AbortSignal) => Promise<PrintedCard[] | string>}
 */
async function solveCards({ jobs }, { text, options = {} }, signal) {
  const puzzles = engine().readAll(text, options, MOST_CARDS + 1);
  if ("error" in puzzles) return `Nothing was printed. ${errorText(puzzles.error)}`;
  if (puzzles.some(({ layout }) => !PUZZLES[layout.puzzle])) return "Nothing was printed: a puzzle cannot be drawn.";
  if (puzzles.length > MOST_CARDS) return `Nothing was printed: the limit is ${MOST_CARDS} puzzles at a time.`;
  const limits = { metric: options.metric ?? "slides", timeout: "3s" };
  /** @type {PrintedCard[]} */
  const cards = [];
  for (const { layout, alone } of puzzles) {
    if (jobs.busy("print")) toast(`Solving ${cards.length + 1} of ${puzzles.length}…`);
    const result = await engine().solve({ ...alone, options: { ...alone.options, ...limits } }, { signal });
    cards.push({ layout, result });
  }
  return cards;
}

/** @type {(place: Place, title: string, written: Written) => unknown} */
export const printCards = (place, title, written) =>
  place.jobs.run("print", {
    work: (signal) => solveCards(place, written, signal),
    finish(cards) {
      if (typeof cards === "string") return warn(cards);
      layOut(title, cards);
      print();
    },
  });
