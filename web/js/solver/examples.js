// A few boards of each puzzle, one tap away.

import { memo, watch } from "../core/changes.js";
import { here, revealBoard } from "../core/here.js";
import { PUZZLES } from "../puzzles/table.js";
import { button, byId, radios } from "../ui/dom.js";
import { fromRows } from "../ui/words.js";
import { solver } from "./solver.js";

/** @param {string} rows */
function open(rows) {
  solver.open({ text: fromRows(rows) });
  revealBoard(solver);
}

/** Lays out a puzzle's examples, and gives each chip with its text. */
const chipsOf = memo((/** @type {string} */ kind) => {
  const chips = Object.entries(PUZZLES[kind].examples).map(([name, rows]) => ({
    text: fromRows(rows),
    chip: button("chip", () => open(rows), name),
  }));
  byId("example-chips").replaceChildren(...chips.map(({ chip }) => chip));
  return chips;
});

export function startExamples() {
  const labels = Object.fromEntries(Object.entries(PUZZLES).map(([name, { title }]) => [name, [title]]));
  const showKind = radios(byId("kinds"), labels, (name) => open(Object.values(PUZZLES[name].examples)[0]));
  let [kind] = Object.keys(PUZZLES);
  watch(() => {
    if (here() !== solver) return;
    kind = solver.layout?.puzzle ?? kind;
    showKind(kind);
    for (const { text, chip } of chipsOf(kind)) chip.ariaCurrent = String(text === solver.doc.text);
  });
}
