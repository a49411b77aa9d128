// The place's other boards, from this visit, earlier ones and other tabs.

import { memo, watch } from "../core/changes.js";
import { movesMade, newId } from "../core/doc.js";
import { here, revealBoard } from "../core/here.js";
import { isReady, readText } from "../core/reading.js";
import { PUZZLES } from "../puzzles/table.js";
import { saveNow } from "../storage/saving.js";
import { supersedes } from "../storage/shelf.js";
import { button, byId, html } from "../ui/dom.js";
import { counted, numeral, sizeText } from "../ui/words.js";

/** @import { BoardRecord } from "../storage/records.js" */

const drawer = byId("recent", HTMLDetailsElement);
const PREVIEW_LINES = 8;
/**
 * Each record's title and time, which are slow to work out, by its key and when it was saved.
 * @type {Map<string, string[]>}
 */
const captions = new Map();

/** @param {Doc} doc */
function titleOf(doc) {
  const { start, count, more } = readText(doc);
  if (count > 1) return `${numeral(count)}${more ? "+" : ""} puzzles`;
  return start ? `${PUZZLES[start.layout.puzzle].title}, ${sizeText(start.layout)}` : "Text";
}

/** @param {BoardRecord & {key: string}} record */
function captionOf({ key, doc, saved }) {
  const name = `${key} ${saved}`;
  const when = () => new Date(saved).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const caption = captions.get(name) ?? [isReady() ? titleOf(doc) : "Text", saved ? when() : "Earlier"];
  if (isReady()) captions.set(name, caption);
  return caption;
}

/** @type {(place: Place, record: BoardRecord & {key: string}) => HTMLElement} */
function entry(place, record) {
  const { key, doc, answers } = record;
  const [title, when] = captionOf(record);
  const moves = Object.values(doc.games).reduce((sum, game) => sum + movesMade(game).length, 0);
  const played = moves ? `, ${counted(moves, "move")} made` : "";
  const preview = doc.text.slice(0, 2000).trim().split("\n", PREVIEW_LINES).join("\n");
  function reopen() {
    place.answers.adopt(answers);
    // This visit's own board may have more than was stored: a picture, or puzzles that are still being made.
    const isOwn = key === place.purpose.shelf.keyOf(doc);
    if (!isOwn || !place.returnTo(doc.id)) place.open({ ...doc, id: newId() });
    drawer.open = false;
    revealBoard(place);
  }
  return button(
    "recent",
    reopen,
    html("span", { class: "preview", "aria-hidden": "true" }, preview),
    html("span", {}, title, html("small", {}, when + played)),
  );
}

function draw() {
  if (!drawer.open) return;
  const place = here();
  const { shelf } = place.purpose;
  saveNow();
  const others = shelf.recent().filter(({ doc }) => !supersedes(place.doc, doc));
  const none = html("p", { class: "aside" }, "Boards that you bring or make will be listed here.");
  byId("recent-list").replaceChildren(...(others.length ? others.map((record) => entry(place, record)) : [none]));
}

export function startRecent() {
  drawer.addEventListener("toggle", draw);
  addEventListener("storage", draw);
  const redraw = memo(draw);
  watch(() => redraw(here().doc.id, isReady()));
}
