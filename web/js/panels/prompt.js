// The line under the board and the buttons round it: how things stand, and the next thing to do.

import { watch } from "../core/changes.js";
import { here } from "../core/here.js";
import { hasBegun, restart } from "../game/game.js";
import { promptOf, rulesOf } from "../modes/table.js";
import { byId, fill, html, icon, onClick, setEnabled, setText, setVisible } from "../ui/dom.js";

const SLOTS = /** @type {const} */ (["left", "main", "right"]);

/** @type {(slot: string, action?: Action) => void} */
function drawButton(slot, action) {
  const button = byId(`${slot}-action`);
  button.hidden = !action;
  if (!action) return;
  const { label, series = label, disabled, working, quiet } = action;
  if (button.title !== label) button.replaceChildren(action.icon ? icon(action.icon) : label);
  fill(button, { title: label, "aria-label": label, "data-action": series });
  button.classList.toggle("working", Boolean(working));
  button.classList.toggle("primary", slot === "main" && !quiet);
  setEnabled(button.id, !disabled);
}

/** Buttons are added as they are needed, and then reused, so that one keeps the focus. @param {Action[]} choices */
function drawChoices(choices) {
  const row = byId("choices");
  for (let i = row.children.length; i < choices.length; i++) {
    row.append(html("button", { type: "button", id: `choice-${i}-action`, class: "chip" }));
    onClick(`choice-${i}-action`, () => promptOf(here()).choices?.[i]?.run());
  }
  for (let i = 0; i < row.children.length; i++) drawButton(`choice-${i}`, choices[i]);
  row.hidden = choices.length === 0;
}

/** @param {Place} place */
function draw(place) {
  const prompt = promptOf(place);
  setText("caption-lead", prompt.lead ?? "");
  setText("caption-count", prompt.count ?? "");
  setText("caption-rest", prompt.rest ?? "");
  // Fast playback would flood a screen reader.
  byId("caption").ariaLive = place.playing ? "off" : "polite";
  for (const slot of SLOTS) drawButton(slot, prompt[slot]);
  setVisible("actions", prompt.main);
  drawChoices(prompt.choices ?? []);
  setEnabled("undo", place.history.peek(-1));
  setEnabled("redo", place.history.peek(1));
  setEnabled("restart", hasBegun(place.game) && rulesOf(place).input === "play");
}

export function startPrompt() {
  for (const slot of SLOTS) onClick(`${slot}-action`, () => promptOf(here())[slot]?.run());
  onClick("undo", () => here().undo());
  onClick("redo", () => here().redo());
  onClick("restart", () => restart(here()));
  watch(() => draw(here()));
}
