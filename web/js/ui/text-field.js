// A text area that stays quick with any text that the page takes. A browser needs minutes to paste a hundred thousand
// lines and seconds to lay them out, so this inserts long pastes itself, and holds back the end of a long text until it
// is wanted.

import { warn } from "./notices.js";

/** The most that a field takes, in characters or bytes. */
export const TEXT_LIMIT = 4 * 2 ** 20;
export const TOO_LONG = "is too long: the page takes up to 4 MB. The valet command takes batches of any length.";
/** The longest paste that is left to the browser, and how much of a text is laid out ahead of need. */
const LINES = 1000;

/**
 * The line that an edit is on, whether it replaced all the text, and the kind of keystroke, unless it was a paste.
 * @typedef {{line: number, all: boolean, keystroke?: "typing" | "deleting"}} TextEdit
 */

/** Where a line begins, counted from 1. @type {(text: string, line: number) => number} */
const startOf = (text, line) => text.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, 0);

/** @type {(text: string) => boolean} */
const isLong = (text) => startOf(text, LINES + 1) < text.length;

/**
 * @param {HTMLTextAreaElement} area
 * @param {(edit: TextEdit) => void} onEdit
 * @param {() => boolean} [pasteReplacesAll] whether a paste should replace all that is there
 */
export function textField(area, onEdit, pasteReplacesAll) {
  /** The end of the text, which the area does not hold yet. */
  let rest = "";
  /** @type {TextEdit} */
  let edit = { line: 1, all: false };

  const read = () => area.value + rest;
  const lineHeight = () => Number.parseFloat(getComputedStyle(area).lineHeight);
  const allSelected = () => area.selectionEnd - area.selectionStart === area.value.length;

  /** The caret goes to the end of what has changed, as it would for the browser's own Undo. @param {string} text */
  function write(text) {
    const old = read();
    const fold = startOf(text, LINES + 1);
    area.value = text.slice(0, fold);
    rest = text.slice(fold);
    let caret = text.length;
    while (caret > 0 && text[caret - 1] === old[caret - 1 + old.length - text.length]) caret--;
    area.setSelectionRange(caret > fold ? 0 : caret, caret > fold ? 0 : caret);
  }

  function unfold() {
    if (!rest) return;
    const all = allSelected();
    area.setRangeText(rest, area.value.length, area.value.length);
    rest = "";
    if (all) area.select();
  }

  /** @param {number} line */
  function scrollTo(line) {
    if (startOf(read(), line) >= area.value.length) unfold();
    area.scrollTop = (line - 2) * lineHeight();
  }

  /** Selects a line from a column on, both counted from 1. @type {(line: number, column?: number) => void} */
  function select(line, column = 1) {
    area.focus();
    scrollTo(line);
    area.setSelectionRange(startOf(area.value, line) + column - 1, startOf(area.value, line + 1) - 1);
  }

  /** Selecting all takes in the end that is waiting, too. @param {ClipboardEvent} event */
  function copyAll(event) {
    if (!rest || !allSelected() || !event.clipboardData) return;
    event.preventDefault();
    event.clipboardData.setData("text/plain", read());
    if (event.type !== "cut") return;
    write("");
    onEdit({ line: 1, all: true });
  }

  area.addEventListener("beforeinput", (event) => {
    if (event.inputType.startsWith("history")) return;
    const added = (event.data ?? event.dataTransfer?.getData("text/plain") ?? "").replace(/\r\n?/g, "\n");
    const pasted = event.inputType.startsWith("insertFrom");
    const replaces = pasted && Boolean(pasteReplacesAll?.());
    const all = replaces || allSelected();
    const before = all ? "" : area.value.slice(0, area.selectionStart);
    const after = all ? "" : read().slice(area.selectionEnd);
    // A paste is about its first line of text, which may come after some empty ones.
    const lead = pasted ? added.slice(0, Math.max(0, added.search(/\S/))) : "";
    const keystroke = pasted ? undefined : event.inputType.startsWith("delete") ? "deleting" : "typing";
    edit = { line: (before + lead).split("\n").length, all, keystroke };
    if (before.length + added.length + after.length > TEXT_LIMIT) {
      event.preventDefault();
      warn(`That text ${TOO_LONG}`);
    } else if (event.cancelable && (replaces || isLong(added) || (all && isLong(read())))) {
      event.preventDefault();
      write(before + added + after);
      onEdit(edit);
    } else if (all) rest = "";
  });
  area.addEventListener("input", () => onEdit(edit));
  area.addEventListener("scroll", () => area.scrollTop + 2 * area.clientHeight > area.scrollHeight && unfold());
  area.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if ((ctrlKey || metaKey) && (key === "End" || key === "ArrowDown")) unfold();
  });
  area.addEventListener("copy", copyAll);
  area.addEventListener("cut", copyAll);

  return { read, write, scrollTo, select, lineHeight };
}
