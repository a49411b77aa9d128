// A press often changes the buttons round it. Two things must not follow from that: the second tap of a double tap
// landing on whatever has come under the finger, and the focus being lost with a button that has gone.

import { byId, html } from "./dom.js";

const DOUBLE_TAP_MS = 400;

/**
 * A button that is reused for several actions names the present one in `data-action`.
 * @param {Element | null | undefined} button
 */
const actionOf = (button) => button?.getAttribute("data-action");

/** @param {Element} element */
const isOnShow = (element) => element.getClientRects().length > 0;

/** Covers a spot for as long as a double tap takes. @type {(x: number, y: number) => void} */
function shield(x, y) {
  const cover = html("div", { class: "shield" });
  Object.assign(cover.style, { left: `${x}px`, top: `${y}px` });
  cover.addEventListener("mousedown", (event) => event.preventDefault()); // It would take the focus.
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

/** @param {MouseEvent} event */
function onPress({ target, detail, clientX, clientY }) {
  const button = target instanceof Element && target.closest("button");
  if (!button) return;
  const action = actionOf(button);
  requestAnimationFrame(() => {
    const now = document.elementFromPoint(clientX, clientY)?.closest("button");
    const byPointer = detail > 0;
    if (byPointer && (now !== button || actionOf(now) !== action)) shield(clientX, clientY);
    const focusLost =
      !isOnShow(button) && [button, document.body].some((element) => element === document.activeElement);
    if (focusLost) [byId("drawn"), byId("main-action")].find(isOnShow)?.focus({ preventScroll: true });
  });
}

export const guardPresses = () => addEventListener("click", onPress, { capture: true });
