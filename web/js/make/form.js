// The form that says what to generate. Each puzzle names its own fields, and what is typed in them is kept.

import { MOST_CARDS } from "../panels/sheets.js";
import { PUZZLES } from "../puzzles/table.js";
import { tryStorage } from "../storage/records.js";
import { button, byId, fill, html, radios } from "../ui/dom.js";

const KEY = "valet.form";
const VERSION = 1;
const form = byId("recipe", HTMLFormElement);
const MAKEABLE = Object.keys(PUZZLES).filter((name) => PUZZLES[name].recipe);

/** @type {RecipeField} */
const COUNT = { name: "count", label: "How many", value: 1, min: 1, max: MOST_CARDS };

/**
 * The chosen puzzle, and what is in each puzzle's fields.
 * @type {{puzzle: string, values: Record<string, Record<string, unknown>>}}
 */
const filled = { puzzle: MAKEABLE[0], values: {} };

const fields = () => (PUZZLES[filled.puzzle].recipe ?? []).map((field) => (field === "count" ? COUNT : field));

/** @param {RecipeField} field */
const controlOf = ({ name }) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {RecipeField} field */
function entered(field) {
  const { type, checked, value } = controlOf(field);
  return type === "checkbox" ? checked : type === "number" && value ? Number(value) : value;
}

/** @type {(field: RecipeField, value: unknown) => HTMLElement} */
function labelled({ name, label, menu, min = 0, max = "", placeholder, value: usual }, value = usual) {
  if (menu) {
    const options = Object.entries(menu).map(([choice, text]) => new Option(text, choice, false, choice === value));
    return html("label", { class: "wide" }, label, html("select", { name }, ...options));
  }
  if (typeof usual === "boolean") {
    const tick = Object.assign(html("input", { type: "checkbox", name }), { checked: value });
    return html("label", { class: "tick" }, tick, label);
  }
  const input = html("input", {
    type: "number",
    name,
    min,
    max,
    ...(placeholder ? { placeholder } : { required: "" }),
  });
  return html("label", {}, label, Object.assign(input, { value }));
}

/** @param {RecipeField} field */
const presetsOf = (field) =>
  Object.entries(field.presets ?? {}).map(([text, value]) => {
    function choose() {
      controlOf(field).valueAsNumber = value;
      onInput();
    }
    return fill(button("chip", choose, text), { value, "data-field": field.name });
  });

/** Hides what applies only to sets, and marks the preset that is in force. */
function drawDetails() {
  for (const field of fields().filter(({ setsOnly }) => setsOnly)) {
    const control = Object.assign(controlOf(field), { disabled: !(Number(entered(COUNT)) > 1) });
    control.parentElement?.toggleAttribute("hidden", control.disabled);
  }
  for (const chip of byId("presets").querySelectorAll("button")) {
    chip.ariaCurrent = String(
      fields().some((field) => field.name === chip.dataset.field && controlOf(field).value === chip.value),
    );
  }
}

function onInput() {
  filled.values[filled.puzzle] = Object.fromEntries(fields().map((field) => [field.name, entered(field)]));
  tryStorage(() => localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...filled })));
  drawDetails();
}

function layOut() {
  const values = filled.values[filled.puzzle];
  byId("presets").replaceChildren(...fields().flatMap(presetsOf));
  byId("recipe-fields").replaceChildren(...fields().map((field) => labelled(field, values?.[field.name])));
  drawDetails();
}

/**
 * What the form asks for, unless it has a fault, which it then shows.
 * @returns {{recipe: Recipe, options: Options} | undefined}
 */
export function readForm() {
  if (!form.reportValidity()) return;
  const { puzzle } = filled;
  const given = fields().filter((field) => !controlOf(field).disabled && entered(field) !== "");
  /** @param {RecipeField} field */
  const isOption = (field) => PUZZLES[puzzle].settings?.some(({ name }) => name === field.name);
  /** @param {RecipeField[]} some */
  const valuesOf = (some) => Object.fromEntries(some.map((field) => [field.name, entered(field)]));
  const recipe = { ...valuesOf(given.filter((field) => !isOption(field))), puzzle };
  return { recipe, options: valuesOf(given.filter(isOption)) };
}

/** @param {() => unknown} submit */
export function startForm(submit) {
  const stored = tryStorage(() => JSON.parse(localStorage[KEY]));
  if (stored?.version === VERSION && MAKEABLE.includes(stored.puzzle)) {
    Object.assign(filled, { puzzle: stored.puzzle, values: { ...stored.values } });
  }
  const labels = Object.fromEntries(MAKEABLE.map((name) => [name, [PUZZLES[name].title]]));
  radios(byId("new-kinds"), labels, (puzzle) => {
    filled.puzzle = puzzle;
    layOut();
    onInput();
  })(filled.puzzle);
  layOut();
  byId("recipe-fields").addEventListener("input", onInput);
  // A form with no button of its own does not hear Enter.
  form.addEventListener(
    "keydown",
    ({ key, target }) => key === "Enter" && target instanceof HTMLInputElement && submit(),
  );
}
