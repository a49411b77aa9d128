// The address holds the puzzle on show. Each board of each place has an entry in the browser's history, so that Back
// and Forward return to it as it was left.

import { changed, memo, watch } from "../core/changes.js";
import { isUntouched, OPENING_TEXT } from "../core/examples.js";
import { goTo, here } from "../core/here.js";
import { readLink, writeLink } from "../core/link.js";
import { isReady, whenReady } from "../core/reading.js";
import { ALL_LEVELS, levelLink } from "../play/levels.js";
import { openLevel } from "../play/play.js";
import { solver } from "../solver/solver.js";
import { tryStorage } from "../storage/records.js";
import { warn } from "../ui/notices.js";
import { errorText } from "../ui/words.js";
import { PLACES } from "./places.js";

/** Browsers limit how often the address may change, so edits that come quickly share one change. */
const DELAY_MS = 150;
const RETRY_MS = 2000;
const LEFT_KEY = "valet.address";
let timer = 0;

/** @returns {{place?: string, id?: string}} */
const entry = () => history.state ?? {};

const isEntryOnShow = () => entry().place === here().name && entry().id === here().doc.id;

function fragment() {
  const { doc, link } = here();
  if (doc.text === OPENING_TEXT && isUntouched(doc)) return "";
  return isReady() ? link : link || location.hash;
}

/** @param {"pushState" | "replaceState"} how */
function record(how) {
  clearTimeout(timer);
  const hash = fragment();
  if (hash === location.hash && isEntryOnShow()) return;
  try {
    history[how]({ place: here().name, id: here().doc.id }, "", hash || location.pathname + location.search);
  } catch {
    timer = setTimeout(record, RETRY_MS, how);
  }
}

/** @param {string} why */
const broken = (why) => warn(`That link is broken, or was cut short. ${why}`);

/** A level's link opens in Play, and any other in the Solver. @param {string} hash */
async function follow(hash) {
  let board;
  try {
    board = readLink(hash);
  } catch (fault) {
    return broken(/** @type {Error} */ (fault).message);
  }
  if ("date" in board) return openLevel(board);
  const { metric, ...others } = board.options;
  const plain = metric !== "steps" && writeLink({ text: board.text, options: others });
  const level = ALL_LEVELS.find((level) => levelLink(level) === plain);
  if (level) return openLevel(level);

  const from = here();
  solver.open(board);
  goTo(solver);
  const { id } = solver.doc;
  if (!isReady()) await whenReady;
  const error = solver.doc.id === id && solver.reading?.error;
  if (!error) return;
  solver.retract();
  goTo(from);
  broken(errorText(error));
}

/** Goes to the board of the browser's present entry. An entry that is new to this tab has only its address. */
function arrive(keptLink = "") {
  const { place = here().name, id = "" } = entry();
  const known = PLACES[place]?.returnTo(id);
  if (known) goTo(PLACES[place]);
  // The entry becomes that of whatever is on show next.
  history.replaceState(null, "");
  if (!known && location.hash.length > 1 && location.hash !== keptLink) follow(location.hash);
  changed();
}

/**
 * If the address changes while a reload is under way, Chromium loads the earlier one as an entry that is new to the
 * tab. So the address is noted as the page is left, and a page that opens on that address does not follow it as a link.
 * @returns {Place | undefined} where the person was, if they have come back
 */
function placeLeft() {
  const note = () => JSON.stringify({ version: 1, hash: location.hash, place: here().name });
  addEventListener("beforeunload", () => tryStorage(() => sessionStorage.setItem(LEFT_KEY, note())));
  const left = tryStorage(() => JSON.parse(sessionStorage[LEFT_KEY]));
  return left?.hash === location.hash ? PLACES[left.place] : undefined;
}

/** @param {string} [keptLink] the link of the board that the page has opened on, which need not be followed */
export function startAddress(keptLink) {
  const left = placeLeft();
  if (left) goTo(left);
  arrive(left ? location.hash : keptLink);
  addEventListener("popstate", () => arrive());
  const update = memo(() => {
    clearTimeout(timer);
    if (isEntryOnShow()) timer = setTimeout(record, DELAY_MS, "replaceState");
    else record(history.state ? "pushState" : "replaceState");
  });
  watch(() => update(here(), here().doc, here().reading, history.state));
}
