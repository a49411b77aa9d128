// Which place is on show.

import { byId } from "../ui/dom.js";
import { changed } from "./changes.js";

/** @type {Place} */
let current;

export const here = () => current;

/** @param {Place} place */
export function goTo(place) {
  if (current && current !== place) current.playing = false;
  current = place;
  changed();
}

/**
 * Scrolls a place's board and buttons into sight, if it is on show. On a phone, other controls are far from them.
 * @param {Place} place
 */
export function revealBoard(place) {
  const above = ["frame", "actions"].some((id) => byId(id).getBoundingClientRect().top < 0);
  if (above && place === current) scrollTo(0, 0);
}
