// The controls that settle what the text leaves open. The puzzles say which there are, and each is on show only when
// it can matter.

import { memo, watch } from "../core/changes.js";
import { here } from "../core/here.js";
import { showAnswer } from "../game/search.js";
import { ANSWER_OPTIONS, PUZZLES, SETTINGS } from "../puzzles/table.js";
import { button, byId, fill, html, icon, radios } from "../ui/dom.js";

/** @type {Setting} */
const READ_AS = {
  name: "puzzle",
  label: "Read as",
  tag: "Read as",
  menu: { "": "Any puzzle", ...Object.fromEntries(Object.entries(PUZZLES).map(([name, { title }]) => [name, title])) },
};
const ALL = [...SETTINGS, READ_AS];
const OWN = "custom";

/**
 * A setting's rows, and the function that shows its value.
 * @typedef {{rows: HTMLElement[], show(value: string, place: Place): void}} Control
 */

/** @type {(name: keyof Options, value: string, group?: string) => void} */
export function setOption(name, value, group) {
  const place = here();
  place.edit({ options: { ...place.doc.options, [name]: value } }, group);
  if (ANSWER_OPTIONS.includes(name) && place.game.shown === "answer") showAnswer(place);
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
const row = (label, control) => html("div", { class: "setting" }, html("label", { for: control.id }, label), control);

/** @type {(id: string, attributes: Record<string, string>) => HTMLInputElement} */
const textInput = (id, attributes) =>
  html("input", { id, spellcheck: "false", autocapitalize: "off", autocomplete: "off", ...attributes });

/** @type {(setting: Setting) => Control} */
function wordControl({ name, label, usual }) {
  const input = textInput(name, { class: "short", maxlength: "8" });
  input.addEventListener("input", () => setOption(name, input.value.trim(), name));
  return {
    rows: [row(label, input)],
    show: (value, { layout }) => Object.assign(input, { value, placeholder: (layout && usual?.(layout)) ?? "" }),
  };
}

/** @type {(setting: Setting, choices: Record<string, string>) => Control} */
function switchControl({ name, label }, choices) {
  const group = html("fieldset", { id: name, class: "segments", "aria-label": label });
  const labels = Object.fromEntries(Object.entries(choices).map(([value, text]) => [value, [text]]));
  const show = radios(group, labels, (value) => setOption(name, value));
  return { rows: [html("div", { class: "setting" }, html("span", {}, label), group)], show };
}

/** @type {(setting: Setting, choices: Record<string, string>) => Control} */
function menuControl({ name, label, own }, choices) {
  const offered = Object.entries({ ...choices, ...(own && { [OWN]: "My own…" }) });
  const menu = html("select", { id: name }, ...offered.map(([value, text]) => new Option(text, value)));
  const input = textInput(`own-${name}`, { placeholder: own?.placeholder ?? "" });
  const ownRow = row(own?.label ?? "", input);
  // An empty custom value is stored as a space, since "" means the default choice.
  input.addEventListener("input", () => setOption(name, input.value || " ", name));
  menu.addEventListener("change", () => {
    const alone = here().reading?.alone;
    setOption(name, menu.value === OWN ? (alone && own?.first(alone)) || " " : menu.value);
  });
  return {
    rows: [row(label, menu), ...(own ? [ownRow] : [])],
    show(value) {
      const isOwn = !Object.hasOwn(choices, value);
      menu.value = isOwn ? OWN : value;
      ownRow.hidden ||= !isOwn;
      if (isOwn && input.value.trim() !== value.trim()) input.value = value.trim();
    },
  };
}

/** @type {(setting: Setting) => Control} */
function controlOf(setting) {
  if (setting.menu) return menuControl(setting, setting.menu);
  return setting.switch ? switchControl(setting, setting.switch) : wordControl(setting);
}

/** @type {(setting: Setting, place: Place) => unknown} */
function matters({ name, tag }, { reading, puzzle, doc }) {
  const value = doc.options[name];
  if (name === READ_AS.name) return value || (reading?.error && doc.text.trim());
  if (reading?.error) return reading.error.code === name || (tag && value);
  return puzzle?.settings?.some((own) => own.name === name);
}

/** The chips under the buttons: one to remove each setting that changes the puzzle, and one to show its picture. */
const drawChips = memo((/** @type {Options} */ options, /** @type {boolean} */ offersPicture) => {
  const chips = ALL.flatMap(({ name, tag }) => {
    const value = String(options[name] ?? "").trim();
    if (!tag || !value) return [];
    const chip = button("chip", () => setOption(name, ""), html("span", {}, `${tag}: ${value}`), icon("close"));
    return fill(chip, { title: "Remove this setting" });
  });
  const compare = () => here().enter({ name: "confirming" });
  if (offersPicture) chips.push(button("chip", compare, icon("picture"), "Compare with the picture"));
  byId("applied").replaceChildren(...chips);
});

/**
 * A holder for one option's control, which is rebuilt when another puzzle gives the option other labels.
 * @param {Setting} first
 */
function slotFor(first) {
  const element = html("div", { class: "slot" });
  let setting = first;
  const mount = memo((/** @type {Setting} */ setting) => {
    const control = controlOf(setting);
    element.replaceChildren(...control.rows);
    return control;
  });
  /** @param {Place} place */
  function draw(place) {
    setting = place.puzzle?.settings?.find(({ name }) => name === first.name) ?? setting;
    const { rows, show } = mount(setting);
    for (const row of rows) row.hidden = !matters(setting, place);
    show(String(place.options[setting.name] ?? ""), place);
  }
  return { element, draw };
}

export function startSettings() {
  const slots = ALL.map(slotFor);
  byId("settings").append(...slots.map(({ element }) => element));
  const draw = memo((/** @type {Place} */ place) => {
    for (const slot of slots) slot.draw(place);
  });
  watch(() => {
    const { doc, reading, layout } = here();
    draw(here(), reading);
    drawChips(doc.options, Boolean(doc.picture && layout && !doc.mode));
  });
}
