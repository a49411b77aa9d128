// Check my answer: the engine judges moves from elsewhere, and those that were legal are replayed.

import { memo, watch } from "../core/changes.js";
import { here, revealBoard } from "../core/here.js";
import { engine } from "../core/reading.js";
import { startPlaying } from "../game/playback.js";
import { boundsOf } from "../game/runs.js";
import { pointAtError } from "../panels/text-box.js";
import { button, byId, html, icon, onClick, reveal, setText } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { textField } from "../ui/text-field.js";
import { DIRECTION, errorText, numeral } from "../ui/words.js";
import { solver } from "./solver.js";

const MOST_ROWS = 100;
const attempt = byId("attempt", HTMLTextAreaElement);
const field = textField(attempt, ({ keystroke }) => solver.edit({ attempt: field.read() }, keystroke && "attempt"));

/** @type {Record<Verdict["status"], CardReport>} */
const GRADES = {
  shortest: { headline: "Correct", tone: "good" },
  longer: { headline: "Correct", badge: "Not the shortest" },
  unproven: { headline: "Correct", badge: "Not proven shortest" },
  unfinished: { headline: "Unfinished", tone: "bad" },
  illegal: { headline: "Illegal move", tone: "bad" },
  wrong: { headline: "Wrong", tone: "bad" },
  undecided: { headline: "Undecided" },
  invalid: { headline: "Unreadable", tone: "bad" },
};

/**
 * The last verdicts given, by their puzzle's index, and the document that they are about.
 * @type {{doc: Doc, verdicts: [number, Verdict][]} | undefined}
 */
let latest;

/** The verdicts stand until the text, its options or the attempt change. */
function currentVerdicts() {
  const parts = /** @type {const} */ (["text", "options", "attempt"]);
  return parts.every((part) => latest?.doc[part] === solver.doc[part]) ? latest?.verdicts : undefined;
}

/** The engine also calls an unreadable answer illegal. Its error then has a code. @param {Verdict} verdict */
const gradeOf = ({ status, error }) => GRADES[status === "illegal" && error?.code ? "invalid" : status];

/** @param {Verdict} verdict */
const isRight = ({ status }) => GRADES[status].headline === "Correct";

/** @param {Verdict} verdict */
const isExtra = ({ error }) => error?.code === "extra-answer";

/** @param {Verdict} verdict */
const isMissing = ({ error }) => error?.code === "missing-answer";

/**
 * The engine words an illegal move by the compass, as programs do. Players read "down" for "south".
 * @param {string} message
 */
const inPlayersWords = (message) =>
  message.replace(
    /(?<=\b(?:cells?|only|and) )(north|south|west|east)\b/g,
    (point) => DIRECTION[/** @type {Heading} */ (point[0])],
  );

/** @param {Verdict} verdict */
function verdictText({ message, error, ignored = [] }) {
  const more = ignored.length > 3 ? "; and more" : "";
  const passed = ignored.length ? ` Passed over: ${ignored.slice(0, 3).join("; ")}${more}.` : "";
  return errorText({ ...error, message: inPlayersWords(message) }) + passed;
}

/**
 * Replays the legal moves of an answer. For a claim such as "no solution", it replays the true result.
 * @type {(index: number, verdict: Verdict) => void}
 */
function review(index, verdict) {
  if (index !== solver.reading?.index) solver.edit({ index });
  const { expected, status, move: fault, error } = verdict;
  const { moves = [] } = expected ?? verdict;
  const ending = expected?.status ?? (isRight(verdict) ? "solved" : undefined);
  const report = { ...gradeOf(verdict), detail: verdictText(verdict) };
  // The verdict counts moves as they were written, so none are joined.
  solver.enter({ name: "reviewing", report, replay: { moves, at: 0, bounds: boundsOf(moves), fault, ending } });
  if (here() !== solver) return;
  startPlaying(solver);
  // On a touch screen, selecting would raise the keyboard over the board.
  if (error?.line && status !== "invalid" && matchMedia("(pointer: fine)").matches)
    field.select(error.line, error.column);
  if (moves.length || fault) revealBoard(solver);
}

/**
 * Several answers go with the puzzles in order, but one alone is for the puzzle on show. An answer with a move on each
 * line can be read as either, so it is taken as several only if that reading makes sense of it.
 * @type {(doc: Doc, index: number, signal: AbortSignal) => Promise<[number, Verdict][] | Refusal>}
 */
async function judge({ text, options, attempt }, index, signal) {
  const verdicts = await engine().check({ text, options }, attempt, { signal });
  if ("error" in verdicts) return verdicts;
  const several = [...verdicts.entries()];
  const answered = verdicts.filter((verdict) => !isMissing(verdict) && verdict.status !== "invalid");
  if (verdicts.filter((verdict) => !isExtra(verdict)).length === 1) return several;
  if (answered.length > 1 && answered.some(isRight)) return several;
  const alone = await engine().checkOne({ text, options, index }, attempt, { signal });
  if (!("message" in alone)) return alone;
  const oneEach = answered.length > 1 && !verdicts.some((verdict) => isMissing(verdict) || isExtra(verdict));
  return oneEach && !isRight(alone) ? several : [[index, alone]];
}

export function checkAttempt() {
  const { doc, reading, jobs } = solver;
  if (jobs.busy("check")) return jobs.stop("check");
  if (reading?.error && reading.count === 1) return pointAtError();
  jobs.run("check", {
    work: (signal) => judge(doc, reading?.index ?? doc.index, signal),
    finish(verdicts) {
      if ("error" in verdicts) return toast(verdicts.error.message);
      latest = { doc, verdicts };
      if (!currentVerdicts()) return;
      if (verdicts.length === 1) review(...verdicts[0]);
      else reveal("verdicts");
    },
  });
}

/** @param {[number, Verdict]} entry */
function row([index, verdict]) {
  if (isExtra(verdict)) return html("p", { class: "error" }, verdictText(verdict));
  const { headline, badge = "", tone = "" } = gradeOf(verdict);
  const parts = [
    `Case ${index + 1}`,
    html("strong", { class: tone }, headline),
    html("small", {}, badge),
    icon("play"),
  ];
  return button("verdict", () => review(index, verdict), ...parts);
}

const drawVerdicts = memo((/** @type {[number, Verdict][] | undefined} */ entries = []) => {
  const cases = entries.map(([, verdict]) => verdict).filter((verdict) => !isExtra(verdict));
  const tally = `${numeral(cases.filter(isRight).length)} of ${numeral(cases.length)} right`;
  setText("marks", entries.length > 1 ? tally : cases.map((verdict) => gradeOf(verdict).headline).join());
  // Of a long list, those that are not right matter most.
  const shown = entries.filter(
    ([, verdict]) => entries.length > 1 && (entries.length <= MOST_ROWS || !isRight(verdict)),
  );
  byId("verdicts").replaceChildren(...shown.slice(0, MOST_ROWS).map(row));
});

const drawAttempt = memo((/** @type {string} */ text) => {
  if (field.read() === text) return;
  field.write(text);
  if (text) byId("checker", HTMLDetailsElement).open = true;
});

export function startCheck() {
  onClick("check", checkAttempt);
  watch(() => {
    if (here() !== solver) return;
    const busy = solver.jobs.busy("check");
    drawAttempt(solver.doc.attempt);
    drawVerdicts(currentVerdicts());
    attempt.placeholder = solver.puzzle?.words.sample ?? "";
    setText("check", busy ? "Stop checking" : "Check");
    byId("check").classList.toggle("working", busy);
  });
}
