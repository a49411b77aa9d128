// The Board text box: its line numbers, the format it holds, and the line that is at fault.

import { memo, watch } from "../core/changes.js";
import { isUntouched } from "../core/examples.js";
import { here } from "../core/here.js";
import { findLink } from "../core/link.js";
import { isReady, readText } from "../core/reading.js";
import { SETTINGS } from "../puzzles/table.js";
import { byId, onClick, reveal, setEnabled, setText, setVisible } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { textField } from "../ui/text-field.js";
import { capitalised, errorText, listed, sizeText } from "../ui/words.js";

/** @import { TextEdit } from "../ui/text-field.js" */

const box = byId("text", HTMLTextAreaElement);
const mark = byId("line-mark");
const numbers = byId("line-numbers");
const field = textField(box, onEdit, () => isUntouched(here().doc));
let lineCount = 1;

/**
 * Follows a link that a text holds, unless it has a puzzle of its own too. Gives whether it did.
 * @param {string} text
 */
export function followLinkIn(text) {
  const link = findLink(text);
  if (!link || (isReady() && readText({ text: link.rest, options: {}, index: 0 }).start)) return false;
  location.hash = link.fragment;
  return true;
}

/**
 * Opens a text as a new board. An answer that waits to be checked stays.
 * @type {(place: Place, text: string) => void}
 */
export const openText = (place, text) => place.open({ text, attempt: place.doc.attempt });

/**
 * Goes back to before a run of deletions, so that a board which is deleted key by key is kept whole.
 * @param {Place} place
 */
function undoDeletions(place) {
  /** @param {Doc} [before] */
  const wasLonger = (before) => before && before.id === place.doc.id && before.text.length > place.doc.text.length;
  while (wasLonger(place.history.peek(-1))) place.undo();
}

/** @param {TextEdit} edit */
function onEdit({ line, all, keystroke }) {
  const place = here();
  const { doc } = place;
  const text = field.read();
  // Text that an on-screen keyboard inserts comes with an event for each of its lines.
  if (text === doc.text) return;
  const emptied = !text.trim() && doc.text.trim();
  if (!all && !emptied) {
    const index = isReady() ? readText({ ...doc, text, line }).index : doc.index;
    return place.edit({ text, index }, keystroke);
  }
  if (followLinkIn(text)) return field.write(here().doc.text);
  if (!all) undoDeletions(place);
  openText(place, text);
  // The browser is about to scroll to the end of the paste, away from the lines that matter.
  requestAnimationFrame(() => markedLines() && showMarked());
}

/** The fault in the chosen puzzle. An empty box has none. */
const fault = () => (here().doc.text.trim() ? here().reading?.error : undefined);

/** The engine says what is wrong, and the page adds which control would help. @param {InputError} error */
const faultText = (error) =>
  [errorText(error), SETTINGS.find(({ name }) => name === error.code)?.advice].join(" ").trim();

/** The format that was recognised, and a warning if another puzzle of the text is broken. @param {Reading} reading */
function recognised({ format, faulty, start }) {
  if (!start) return "";
  const named = faulty.slice(0, 5).map((index) => String(index + 1));
  if (faulty.length > named.length) named.push("others");
  const broken = faulty.length ? `. Puzzle${faulty.length > 1 ? "s" : ""} ${listed(named)} could not be read.` : "";
  return `${capitalised(format)}, ${sizeText(start.layout)}${broken}`;
}

/** The lines to mark: the one at fault, or else the chosen puzzle's when there are several. */
function markedLines() {
  const { reading } = here();
  const line = fault()?.line;
  if (line) return [line, line];
  return reading && reading.count > 1 ? [reading.firstLine, reading.lastLine] : undefined;
}

const showMarked = () => field.scrollTo(markedLines()?.[0] ?? 1);

/** Numbers only the lines in sight, since there may be a hundred thousand. */
function drawMargin() {
  const height = field.lineHeight();
  const first = Math.floor(box.scrollTop / height);
  const length = Math.min(lineCount - first, Math.ceil(box.clientHeight / height) + 1);
  numbers.textContent = Array.from({ length }, (_, i) => first + i + 1).join("\n");
  numbers.style.translate = `0 ${first * height - box.scrollTop}px`;

  const lines = markedLines();
  mark.hidden = !lines;
  if (!lines) return;
  mark.style.translate = `0 ${(lines[0] - 1) * height - box.scrollTop}px`;
  mark.style.height = `${(lines[1] - lines[0] + 1) * height}px`;
}

export const revealText = () => reveal(fault() ? "error" : "text");

export function pointAtError() {
  const { line, column } = fault() ?? {};
  if (line) field.select(line, column);
  else box.focus();
  revealText();
}

/**
 * Does something that needs a puzzle, or else shows why the text has none.
 * @type {(place: Place, action: (place: Place) => unknown) => unknown}
 */
export const withPuzzle = (place, action) => (place.reading?.error ? pointAtError() : action(place));

export function selectText() {
  box.focus();
  box.select();
}

const drawText = memo((/** @type {string} */ text) => {
  if (field.read() !== text) field.write(text);
  lineCount = text.split("\n").length;
  numbers.style.setProperty("--digits", String(String(lineCount).length));
  setEnabled("clear", text);
});

const drawReading = memo((/** @type {Reading | undefined} */ reading) => {
  const error = fault();
  box.ariaInvalid = String(Boolean(error));
  setText("format", reading ? recognised(reading) : "");
  setText("assumed", reading?.note ?? "");
  setVisible("error", error);
  setText("error-text", error ? faultText(error) : "");
  setVisible("show-error", error?.line);
  setText("show-error", `Go to line ${error?.line}`);
  if (error) announce(faultText(error));
  if (document.activeElement !== box) showMarked();
  drawMargin();
});

export function startTextBox() {
  box.addEventListener("scroll", drawMargin);
  new ResizeObserver(drawMargin).observe(box);
  onClick("show-error", pointAtError);
  onClick("clear", () => {
    openText(here(), "");
    box.focus();
  });
  watch(() => {
    const { doc, reading } = here();
    drawText(doc.text);
    drawReading(reading, doc.text);
  });
}
