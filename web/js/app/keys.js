// The keys that work anywhere on the page.

import { here } from "../core/here.js";
import { checkAttempt } from "../solver/check.js";
import { byId, isTyping } from "../ui/dom.js";

/** These keep the browser's own Undo and keys. @param {Event} event */
const isSetApart = ({ target }) => target instanceof Element && target.closest("dialog, .own-undo");

/** @type {(event: KeyboardEvent, place: Place) => (() => unknown) | undefined} */
function commandOf(event, place) {
  const key = event.key?.toLowerCase();
  if (isSetApart(event) || event.altKey) return;
  if (!event.ctrlKey && !event.metaKey) return key === "?" && !isTyping(event) ? place.purpose.hint : undefined;
  if (key === "y" || (key === "z" && event.shiftKey)) return () => place.redo();
  if (key === "z") return () => place.undo();
  if (key === "enter") return event.target === byId("attempt") ? checkAttempt : place.purpose.submit;
}

export function startKeys() {
  addEventListener("keydown", (event) => {
    const command = commandOf(event, here());
    if (!command) return;
    event.preventDefault();
    command();
  });

  // A field's own history knows nothing of examples, files or drawing, and would splice old text into new.
  addEventListener("beforeinput", (event) => {
    if (isSetApart(event) || !event.inputType.startsWith("history")) return;
    event.preventDefault();
    if (event.inputType === "historyUndo") here().undo();
    else here().redo();
  });
}
