// A replay as a list to click on, with its runs under their stages. Only the rows in sight exist, since there may be a
// hundred thousand.

import { memo, watch } from "../core/changes.js";
import { here } from "../core/here.js";
import { replayOf, seek, stepBy } from "../game/playback.js";
import { outlineOf, runCount, runsMade } from "../game/runs.js";
import { runText, sentenceText } from "../game/wording.js";
import { byId, html, svg } from "../ui/dom.js";
import { angleOf, clamp, offsetOf } from "../ui/geometry.js";
import { leadingMove } from "../ui/moves.js";
import { repaint } from "../ui/sprites.js";

const list = byId("moves");
const rows = byId("move-rows");
/** In pixels, as in the stylesheet. */
const ROW = 44;
const SPARE_ROWS = 8;
const TURNS = { left: "M17 19v-6a4 4 0 0 0-4-4H6m4-4L6 9l4 4", right: "M7 19v-6a4 4 0 0 1 4-4h7m-4-4 4 4-4 4" };

/**
 * What each row shows: run number `made`, from 1, or else the heading of a stage that begins after that run.
 * @type {{made: number, stage?: Stage}[]}
 */
let entries = [];

/** The start comes first, and an illegal move last. A lone stage needs no heading. @param {Replay} replay */
function entriesOf(replay) {
  const headed = (replay.stages?.length ?? 0) > 1;
  const runs = outlineOf(replay).flatMap(({ stage }, made) => [
    ...(stage && headed ? [{ made, stage }] : []),
    { made: made + 1 },
  ]);
  return [{ made: 0 }, ...runs, ...(replay.fault ? [{ made: runCount(replay) + 1 }] : [])];
}

/** @type {(place: Place, move: Move) => SVGElement} */
function arrow({ layout, puzzle, doc }, move) {
  const { piece, dir } = move;
  const shape =
    dir === "left" || dir === "right"
      ? { d: TURNS[dir], transform: "rotate(0)" }
      : { d: "M6 12h12m-5-5 5 5-5 5", transform: `rotate(${angleOf(offsetOf(move))} 12 12)` };
  const paint = (layout && puzzle?.paint?.(piece, layout)) ?? "";
  const picture = svg("svg", { class: paint, viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", shape));
  return repaint(picture, doc.paints?.[piece]);
}

/** @type {(place: Place, replay: Replay, made: number) => HTMLElement} */
function option(place, replay, made) {
  const { moves, bounds, fault, ending, slip } = replay;
  const [from, count] = [bounds[made - 1], runCount(replay)];
  const run = fault && made > count ? [fault] : moves.slice(from, bounds[made]);
  const ends = made === count && ending && place.puzzle?.words.endings?.[ending];
  const remark = made > count ? "illegal" : slip && slip.index === from ? "slip" : ends;
  return html(
    "div",
    { role: "option", id: `move-${made}`, "aria-posinset": made + 1, "aria-setsize": count + (fault ? 2 : 1) },
    html("span", { class: "ordinal" }, made ? String(made) : ""),
    ...(made
      ? [arrow(place, leadingMove(run)), html("span", { class: "words" }, runText(place, run, from))]
      : ["Start"]),
    ...(remark ? [html("strong", {}, remark)] : []),
  );
}

/** @type {(place: Place, replay: Replay, index: number) => HTMLElement} */
function row(place, replay, index) {
  const { made, stage } = entries[index];
  const element = stage ? html("div", { class: "aim" }, sentenceText(place, stage)) : option(place, replay, made);
  element.dataset.made = String(made);
  element.style.top = `${index * ROW}px`;
  return element;
}

/**
 * The rows that exist. They are kept while in sight, so that one can be clicked during playback.
 * @type {Map<number, HTMLElement>}
 */
let drawn = new Map();

function drawRows() {
  const replay = replayOf(here());
  if (!replay) return;
  const first = Math.max(0, Math.floor(list.scrollTop / ROW) - SPARE_ROWS);
  const end = Math.min(entries.length, first + Math.ceil(list.clientHeight / ROW) + 2 * SPARE_ROWS);
  if (!drawn.has(first) || !drawn.has(end - 1)) {
    const wanted = Array.from({ length: end - first }, (_, i) => first + i);
    drawn = new Map(wanted.map((i) => [i, drawn.get(i) ?? row(here(), replay, i)]));
    rows.replaceChildren(...drawn.values());
  }
  const made = runsMade(replay);
  list.removeAttribute("aria-activedescendant");
  for (const [i, element] of drawn) {
    if (entries[i].stage) continue;
    element.ariaSelected = String(entries[i].made === made);
    element.classList.toggle("next", entries[i].made === made + 1);
    if (entries[i].made === made) list.setAttribute("aria-activedescendant", element.id);
  }
}

const layOut = memo(() => {
  const replay = replayOf(here());
  entries = replay ? entriesOf(replay) : [];
  drawn = new Map();
  rows.style.height = `${entries.length * ROW}px`;
  rows.style.setProperty("--digits", String(String(entries.at(-1)?.made).length));
  list.hidden = entries.length < 2;
});

/** Keeps the last run made in sight, and the next. @type {(made: number | undefined, ...others: unknown[]) => void} */
const scrollToRun = memo((/** @type {number | undefined} */ made) => {
  if (made === undefined) return;
  const index = entries.findIndex((entry) => entry.made === made);
  const end = index + (entries[index + 1]?.stage ? 3 : 2);
  list.scrollTop = clamp(list.scrollTop, end * ROW - list.clientHeight, (index - 1) * ROW);
  drawRows();
});

export function startMoveList() {
  list.addEventListener("scroll", drawRows);
  new ResizeObserver(drawRows).observe(list);
  list.addEventListener("click", ({ target }) => {
    const made = target instanceof Element && target.closest("[data-made]")?.getAttribute("data-made");
    if (made) seek(here(), Number(made));
  });
  list.addEventListener("keydown", (event) => {
    const by = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity }[event.key];
    if (!by) return;
    event.preventDefault();
    stepBy(here(), by);
  });
  watch(() => {
    const replay = replayOf(here());
    const inputs = [replay?.moves, replay?.fault, here().doc.paints];
    layOut(...inputs);
    scrollToRun(replay && runsMade(replay), ...inputs);
  });
}
