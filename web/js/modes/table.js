// modes/ says, for each mode, what the board shows and what the prompt and the card say. It may use game/, and any
// folder that game/ may use.

import { drawing } from "./drawing.js";
import { confirming, placing } from "./picture.js";
import { following, reviewing } from "./replaying.js";
import { viewing } from "./viewing.js";

/** @type {{[Name in Mode["name"]]: ModeRules<ModeNamed<Name>>}} */
const MODES = { viewing, following, reviewing, drawing, placing, confirming };

/** The rules of a place's mode. @type {(place: Place) => ModeRules} */
export const rulesOf = (place) => /** @type {ModeRules} */ (MODES[place.mode.name]);

/** The mode's prompt, unless a slow job has a message of its own. @type {(place: Place) => Prompt} */
export function promptOf(place) {
  for (const [name, { message, slow }] of place.jobs.running) {
    if (message && slow)
      return { rest: message, main: { label: "Stop", run: () => place.jobs.drop(name), working: true } };
  }
  return rulesOf(place).prompt(place, place.mode);
}
