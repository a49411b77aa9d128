// A replay as a list to click on. Only the rows in sight exist, since there may be a hundred thousand.

import { memo, watch } from "../core/changes.js";
import { here } from "../core/here.js";
import { moveText } from "../game/game.js";
import { replayOf, seek, stepBy } from "../game/playback.js";
import { byId, html, svg } from "../ui/dom.js";
import { angleOf, clamp, offsetOf } from "../ui/geometry.js";
import { repaint } from "../ui/sprites.js";

const list = byId("moves");
const rows = byId("move-rows");
/** In pixels, as in the stylesheet. */
const ROW = 44;
const SPARE_ROWS = 8;
const TURNS = { left: "M17 19v-6a4 4 0 0 0-4-4H6m4-4L6 9l4 4", right: "M7 19v-6a4 4 0 0 1 4-4h7m-4-4 4 4-4 4" };

/** Row 0 is the start, and row `at` the move that leads there. An illegal move comes last. @param {Replay} [replay] */
const rowCount = (replay) => (replay ? replay.moves.length + (replay.fault ? 2 : 1) : 0);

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

/** @type {(place: Place, replay: Replay, at: number) => HTMLElement} */
function row(place, replay, at) {
  const { moves, fault, ending } = replay;
  const move = at ? (moves[at - 1] ?? fault) : undefined;
  const remark = at > moves.length ? "illegal" : at === moves.length && ending && place.puzzle?.words.endings?.[ending];
  const element = html(
    "div",
    { role: "option", id: `move-${at}`, "data-at": at, "aria-posinset": at + 1, "aria-setsize": rowCount(replay) },
    html("span", { class: "ordinal" }, at ? String(at) : ""),
    ...(move ? [arrow(place, move), html("span", { class: "words" }, moveText(place, move, at - 1))] : ["Start"]),
    ...(remark ? [html("strong", {}, remark)] : []),
  );
  element.style.top = `${at * ROW}px`;
  return element;
}

/** The rows that exist. They are kept while in sight, so that one can be clicked during playback. @type {Map<number, HTMLElement>} */
let drawn = new Map();

function drawRows() {
  const replay = replayOf(here());
  if (!replay) return;
  const first = Math.max(0, Math.floor(list.scrollTop / ROW) - SPARE_ROWS);
  const end = Math.min(rowCount(replay), first + Math.ceil(list.clientHeight / ROW) + 2 * SPARE_ROWS);
  if (!drawn.has(first) || !drawn.has(end - 1)) {
    const wanted = Array.from({ length: end - first }, (_, i) => first + i);
    drawn = new Map(wanted.map((at) => [at, drawn.get(at) ?? row(here(), replay, at)]));
    rows.replaceChildren(...drawn.values());
  }
  for (const [at, element] of drawn) element.setAttribute("aria-selected", String(at === replay.at));
  if (drawn.has(replay.at)) list.setAttribute("aria-activedescendant", `move-${replay.at}`);
  else list.removeAttribute("aria-activedescendant");
}

const resize = memo((/** @type {number} */ count) => {
  drawn = new Map();
  rows.style.height = `${count * ROW}px`;
  rows.style.setProperty("--digits", String(String(count).length));
  list.hidden = count < 2;
});

const scrollToRow = memo((/** @type {number | undefined} */ at) => {
  if (at === undefined) return;
  list.scrollTop = clamp(list.scrollTop, (at + 2) * ROW - list.clientHeight, (at - 1) * ROW);
  drawRows();
});

export function startMoveList() {
  list.addEventListener("scroll", drawRows);
  new ResizeObserver(drawRows).observe(list);
  list.addEventListener("click", ({ target }) => {
    const at = target instanceof Element && target.closest("[data-at]")?.getAttribute("data-at");
    if (at) seek(here(), Number(at));
  });
  list.addEventListener("keydown", (event) => {
    const by = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity }[event.key];
    if (!by) return;
    event.preventDefault();
    stepBy(here(), by);
  });
  watch(() => {
    const replay = replayOf(here());
    resize(rowCount(replay), replay?.moves, replay?.fault);
    scrollToRow(replay?.at, replay?.moves, replay?.fault);
  });
}
