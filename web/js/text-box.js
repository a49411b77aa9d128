"use strict";

/** The Board text box: its line numbers, the format it holds, and the line that is at fault. */
const TextBox = (() => {
  const { state } = Store;
  const box = Dom.get("text", HTMLTextAreaElement);
  const mark = Dom.get("line-mark");
  const numbers = Dom.get("line-numbers");

  /** The most that the box takes, in characters or bytes. A browser would freeze while laying out much more. */
  const LIMIT = 4 * 2 ** 20;
  const TOO_LONG = "is too long: the page takes up to 4 MB. The valet command takes batches of any length.";

  /** The text after the last keystroke, so that a run of typing is undone as one edit. */
  let typed = /** @type {string | null} */ (null);
  let replacingAll = false;
  let lineCount = 1;

  /**
   * Refuses text that is too long before the box has to lay it out.
   * @param {HTMLTextAreaElement} area
   */
  function guard(area) {
    area.addEventListener("beforeinput", (event) => {
      const added = (event.data ?? event.dataTransfer?.getData("text/plain") ?? "").length;
      if (area.value.length - (area.selectionEnd - area.selectionStart) + added <= LIMIT) return;
      event.preventDefault();
      Notices.warn(`That text ${TOO_LONG}`);
    });
  }

  /** The lines to mark: the one at fault, or else the chosen puzzle's when there are several. */
  function markedLines() {
    if (state.error?.line && state.text.trim()) return [state.error.line, state.error.line];
    const { puzzles } = state.reading;
    const puzzle = puzzles[state.index];
    return puzzles.length > 1 && "format" in puzzle ? [puzzle.firstLine, puzzle.lastLine] : null;
  }

  const lineHeight = () => Number.parseFloat(getComputedStyle(box).lineHeight);

  /** Numbers only the lines in sight, since there may be a hundred thousand. */
  function drawMargin() {
    const height = lineHeight();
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

  function pointAtError() {
    if (state.error?.line) Dom.selectLine(box, state.error.line);
    else box.focus();
  }

  guard(box);
  box.addEventListener("beforeinput", () => {
    replacingAll = box.selectionEnd - box.selectionStart === box.value.length;
  });
  box.addEventListener("input", () => {
    const text = box.value;
    // Text that an on-screen keyboard inserts comes with an event for each of its lines.
    if (text === state.text) return;
    // A target names a car of the old board. A goal is more of a habit, so it stays.
    if (replacingAll && state.text) Source.replace(text, { goal: state.options.goal });
    else if (typed !== state.text) Source.edit({ text });
    else Source.amend({ text, ...(text ? {} : { options: { ...state.options, target: "" } }) });
    typed = text;
    replacingAll = false;
  });
  box.addEventListener("scroll", drawMargin);
  new ResizeObserver(drawMargin).observe(box);
  Dom.onClick("show-error", pointAtError);
  Dom.onClick("previous", Source.undo);

  Store.watch(["past"], ({ past }) => Dom.show("previous", past.length));
  Store.watch(["reading", "index"], ({ text, reading, index, error }) => {
    if (box.value !== text) box.value = text;
    lineCount = text.split("\n").length;
    numbers.style.setProperty("--digits", String(String(lineCount).length));

    const puzzle = reading.puzzles[index];
    const fault = error && text.trim() ? Words.error(error) : "";
    box.setAttribute("aria-invalid", String(Boolean(fault)));
    Dom.write("format", "format" in puzzle ? Words.summary(puzzle) : "");
    Dom.show("error", fault);
    Dom.write("error-text", fault);
    Dom.show("show-error", error?.line);
    Dom.write("show-error", `Go to line ${error?.line}`);
    if (fault) Notices.announce(fault);

    if (document.activeElement !== box) box.scrollTop = ((markedLines()?.[0] ?? 1) - 2) * lineHeight();
    drawMargin();
  });

  return { LIMIT, TOO_LONG, guard, pointAtError };
})();
