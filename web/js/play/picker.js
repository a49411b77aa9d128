// The packs, with what is done of each, and the name and result of the level on show.

import { changed, memo, watch } from "../core/changes.js";
import { movesMade } from "../core/doc.js";
import { here } from "../core/here.js";
import { copyLink } from "../core/link.js";
import { costOf, isSolved } from "../game/game.js";
import { isPerfect } from "../game/report.js";
import { printCards } from "../panels/sheets.js";
import { NOT_SAVED, saveNow } from "../storage/saving.js";
import { button, byId, html, icon, onClick, setText, setVisible } from "../ui/dom.js";
import { warn } from "../ui/notices.js";
import { counted } from "../ui/words.js";
import { LEVEL_PACKS } from "./data.js";
import { ALL_LEVELS, dateText, fewestMoves, levelId, levelText, packOf, today } from "./levels.js";
import { generateDaily, openLevel, play } from "./play.js";
import { mergeResult, resultOf } from "./results.js";

const SPOKEN = { "": "", done: ", done", perfect: ", done in the fewest moves" };
/** How often the date is looked at, for a page that is left open overnight. */
const DATE_MS = 60_000;

/** @type {(level: Level) => keyof typeof SPOKEN} */
function standing(level) {
  const result = resultOf(level);
  return result ? (result.perfect ? "perfect" : "done") : "";
}

/** Lays out the packs, the first time that they are wanted. */
const packs = memo(() =>
  LEVEL_PACKS.map(({ id, name, about }) => {
    const levels = ALL_LEVELS.filter(({ pack }) => pack === id);
    const buttons = levels.map((level) => button("level", () => openLevel(level), String(level.number + 1)));
    const tally = html("small", {});
    const printPack = () => printCards(play, name, { text: levels.map(levelText).join("\n") });
    const drawer = html(
      "details",
      { class: "drawer", name: "pack" },
      html("summary", {}, name, tally),
      html("p", { class: "aside" }, about),
      html("div", { class: "levels" }, ...buttons),
      button("quiet small", printPack, icon("print"), "Print this pack"),
    );
    byId("packs").append(drawer);
    return { id, levels, buttons, tally, drawer };
  }),
);

const openPackOf = memo((/** @type {Level} */ level) => {
  if ("pack" in level) for (const { id, drawer } of packs()) drawer.open = id === level.pack;
});

/** @param {Level} shown */
function drawPacks(shown) {
  const shownId = levelId(shown);
  for (const { levels, buttons, tally } of packs()) {
    const standings = levels.map(standing);
    for (const [i, button] of buttons.entries()) {
      button.dataset.standing = standings[i];
      button.ariaLabel = `Level ${i + 1}${SPOKEN[standings[i]]}`;
      button.ariaCurrent = String(levelId(levels[i]) === shownId);
    }
    tally.textContent = `${standings.filter(Boolean).length} of ${levels.length}`;
  }
  openPackOf(shown);
}

/** @param {Level} level */
function titleOf(level) {
  if ("date" in level) return [level.date === today() ? "Today's puzzle" : "Daily puzzle", dateText(level.date)];
  const pack = packOf(level);
  return [`${pack?.name ?? "Level"} ${level.number + 1}`, pack?.levels[level.number]?.[2] ?? pack?.about ?? ""];
}

/** @param {Level} level */
function resultText(level) {
  const result = resultOf(level);
  if (!result) return "";
  const [moves, fewest] = [counted(result.moves, "move"), fewestMoves(level)];
  if (result.perfect) return `${moves} ★`;
  return result.moves === fewest ? `${moves}, with help` : `${moves} (fewest ${fewest})`;
}

function draw() {
  const { level } = play.doc;
  if (!level || here() !== play) return;
  const [name, about] = titleOf(level);
  setText("level-name", name);
  setText("level-about", about);
  byId("daily").dataset.standing = standing({ date: today() });
  setVisible("daily", levelId(level) !== today());
  setVisible("result", resultOf(level));
  setText("result-text", resultText(level));
  drawPacks(level);
}

function shareResult() {
  const { level } = play.doc;
  if (!level) return;
  const name = "date" in level ? dateText(level.date) : titleOf(level)[0];
  copyLink(play.link, "Result", `Valet, ${name}: ${resultText(level)}\n`);
}

/** @type {(level?: Level, won?: Game | false) => void} */
function recordResult(level, won) {
  if (!level || !won) return;
  saveNow(); // In full storage, this makes room.
  const result = { moves: costOf(play, movesMade(won)), perfect: isPerfect(play) };
  if (mergeResult(levelId(level), result) === "full") warn(NOT_SAVED);
}

export function startPicker() {
  onClick("daily", () => openLevel({ date: today() }));
  onClick("share-result", shareResult);
  addEventListener("storage", draw);
  document.addEventListener("visibilitychange", changed);
  setInterval(changed, DATE_MS);

  const [record, redraw, generate] = [memo(recordResult), memo(draw), memo(generateDaily)];
  watch(() => {
    generate(play.doc);
    const won = here() === play && isSolved(play) && play.game;
    record(play.doc.level, won);
    redraw(here(), play.doc.level, won, today());
  });
}
