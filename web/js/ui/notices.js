// Three ways to tell the user something: a notice that stays, a toast that passes, and speech alone.

import { byId, reveal, setText, setVisible } from "./dom.js";

const TOAST_MS = 3500;
/** Speech waits this long for something newer, so that fast playback does not flood a screen reader. */
const SPEECH_MS = 150;
let toastTimer = 0;
let speechTimer = 0;

/** @param {string} text */
export function toast(text) {
  setText("toast", text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => setText("toast", ""), TOAST_MS);
}

/** @param {string} text */
export function announce(text) {
  clearTimeout(speechTimer);
  speechTimer = setTimeout(() => byId("announcer").replaceChildren(text), SPEECH_MS);
}

/** @param {unknown} fault an Error or a sentence */
export function warn(fault) {
  setVisible("notice", true);
  setText("notice-text", fault instanceof Error ? fault.message : String(fault));
  reveal("notice");
}

export const clearNotice = () => setVisible("notice", false);

/**
 * @param {string} text
 * @param {string} what a name for the text, to begin a sentence
 */
export async function copyText(text, what, remark = "") {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${what} copied.${remark}`);
  } catch {
    // Pages served over plain HTTP have no clipboard.
    prompt(`${what}, ready to copy:`, text.replaceAll("\n", " "));
  }
}
