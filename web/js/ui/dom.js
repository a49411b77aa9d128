// ui/ holds small tools that know nothing of places or puzzles: elements, shapes, words and notices.

// Finding and making elements. Text only ever enters the page as text nodes.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * The element with this id, which must be of this type.
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const element = /** @type {Element | null} */ (document.getElementById(id));
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`The page lacks #${id}.`);
  return /** @type {T} */ (element);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} [children]
 */
export function fill(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Sets an element's text. Text that is already right is left alone, so that a live region does not repeat it.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} id
 * @param {unknown} visible
 */
export function setVisible(id, visible) {
  byId(id).hidden = !visible;
}

/**
 * Greys a button out. Unlike `disabled`, this lets it keep the focus.
 * @param {string} id
 * @param {unknown} enabled
 */
export function setEnabled(id, enabled) {
  byId(id).setAttribute("aria-disabled", String(!enabled));
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  const button = byId(id);
  button.addEventListener("click", () => button.getAttribute("aria-disabled") === "true" || action());
}

/**
 * Fills a group with radio buttons, and returns a function that checks the one with a given value.
 * @param {HTMLElement} group
 * @param {Record<string, (Node | string)[]>} labels by value
 * @param {(value: string) => void} choose
 */
export function radios(group, labels, choose) {
  const inputs = Object.keys(labels).map((value) => html("input", { type: "radio", name: group.id, value }));
  for (const input of inputs) input.addEventListener("change", () => choose(input.value));
  group.replaceChildren(...inputs.map((input) => html("label", {}, input, ...labels[input.value])));
  return (/** @type {string | undefined} */ value) => {
    for (const input of inputs) input.checked = input.value === value;
  };
}

/** One of the page's icons. @type {(name: string) => SVGSVGElement} */
export const icon = (name) => svg("svg", { "aria-hidden": "true" }, svg("use", { href: `#i-${name}` }));

/** @type {(className: string, action: () => unknown, ...children: (Node | string)[]) => HTMLButtonElement} */
export function button(className, action, ...children) {
  const element = html("button", { type: "button", class: className }, ...children);
  element.addEventListener("click", action);
  return element;
}

/** @type {(name: string, blob: Blob) => void} */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Whether keys and pastes belong to the field that has the focus. @type {(event: Event) => boolean} */
export const isTyping = ({ target }) =>
  target instanceof Element && target.matches("textarea, input:not([type=radio], [type=range], [type=checkbox])");

/** Scrolls to an element, once the present change has been drawn. @param {string} id */
export const reveal = (id) => requestAnimationFrame(() => byId(id).scrollIntoView({ block: "nearest" }));
