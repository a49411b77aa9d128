// Keeps each place's history through a reload, in sessionStorage, and its boards between visits, on its shelf.

import { watch } from "../core/changes.js";
import { newDoc } from "../core/doc.js";
import { isUntouched } from "../core/examples.js";
import { History } from "../core/history.js";
import { toast, warn } from "../ui/notices.js";
import { counted } from "../ui/words.js";
import { readSharedTabRecord, readTabRecord, tabOfBoard, tryStorage, writeTabRecord } from "./records.js";

/** @import { TabRecord } from "./records.js" */

const STEPS_EACH_WAY = 100;
/** The delay before a save, as a multiple of how long the last one took. Large boards are thus saved less often. */
const DELAY_FACTOR = 20;
export const NOT_SAVED =
  "This could not be saved, as the browser's storage is full or turned off. Save a backup before you close the page.";

/** @param {Place} place */
const tabKey = ({ name }) => `valet.tab.${name}`;

/** Each board as it was last saved or restored, by id. @type {Map<string, Doc>} */
const saved = new Map();
/** No two records get the same time, so that the newest is never in doubt. */
let lastTime = 0;
/**
 * The text of each board that would not fit, by id. It is not tried again until that changes.
 * @type {Map<string, string>}
 */
const refused = new Map();

/** @type {(place: Place, doc: Doc) => void} */
function saveBoard(place, doc) {
  if (saved.get(doc.id) === doc || !doc.text.trim() || isUntouched(doc) || refused.get(doc.id) === doc.text) return;
  saved.set(doc.id, doc);
  lastTime = Math.max(Date.now(), lastTime + 1);
  const link = doc.id === place.doc.id ? place.link : "";
  const { kept, removed } = place.purpose.shelf.put({ saved: lastTime, link, doc, answers: place.answers.of(doc) });
  if (removed) warn(`The browser's storage is full, so ${counted(removed, "older board")} made way for this one.`);
  if (!kept && !refused.has(doc.id)) warn(NOT_SAVED);
  if (kept) refused.delete(doc.id);
  else refused.set(doc.id, doc.text);
}

/** The boards that only this tab has, newest first. @param {Place} place */
export const unsavedBoards = ({ boards }) => [...boards.values()].filter(({ id }) => refused.has(id)).reverse();

/** @param {Place} place */
function saveTab(place) {
  const { history, doc, link, answers } = place;
  const from = Math.max(0, history.at - STEPS_EACH_WAY);
  const lean = { docs: [doc], at: 0, boards: [], link, answers: [], hadPicture: Boolean(doc.picture) };
  const whole = {
    ...lean,
    docs: history.steps.slice(from, history.at + STEPS_EACH_WAY + 1),
    at: history.at - from,
    boards: [...place.boards.values()],
    answers: [...answers.known],
  };
  /** @param {TabRecord} tab */
  const write = (tab) => tryStorage(() => sessionStorage.setItem(tabKey(place), writeTabRecord(tab)) ?? true);
  // If nothing fits, an older record must not come back in its place.
  if (!write(whole) && !write(lean)) tryStorage(() => sessionStorage.removeItem(tabKey(place)));
}

/** @type {(place: Place, tab?: TabRecord) => void} */
function restore(place, tab) {
  const { docs, at, boards, answers, hadPicture } = tab ?? { docs: [newDoc(place.purpose.first())], at: 0 };
  place.history = new History(docs, at);
  place.boards = new Map([...(boards ?? []), place.doc].map((doc) => [doc.id, doc]));
  place.answers.adopt(answers ?? []);
  for (const doc of place.boards.values()) saved.set(doc.id, doc);
  if (hadPicture) toast("Your board is kept, but not its picture: pictures are never stored.");
}

/** The places that have changed since they were saved. @type {Set<Place>} */
const due = new Set();
/** @type {number | undefined} */
let timer;
let lastCost = 0;

export function saveNow() {
  const began = performance.now();
  clearTimeout(timer);
  timer = undefined;
  for (const place of due) {
    saveTab(place);
    for (const doc of place.boards.values()) saveBoard(place, doc);
  }
  due.clear();
  lastCost = performance.now() - began;
}

/** @param {Place} place */
function saveOnChange(place) {
  const partsOf = () => [place.history.steps, place.history.at, place.answers.known];
  let [parts, shownId] = [partsOf(), place.doc.id];
  watch(() => {
    if (partsOf().every((part, i) => part === parts[i])) return;
    // A board that comes back unchanged is saved again, so that it is the newest and the next visit opens on it.
    if (place.doc.id !== shownId) saved.delete(place.doc.id);
    [parts, shownId] = [partsOf(), place.doc.id];
    due.add(place);
    timer ??= setTimeout(saveNow, DELAY_FACTOR * lastCost);
  });
}

/**
 * Gives each place what it had in this tab, or else its newest board, and saves it from then on.
 * @param {Place[]} places
 * @returns {{links: Partial<Record<PlaceName, string>>, wasIn?: PlaceName}} the link that each place's board had, and
 *   where the person was, if that was in an earlier version
 */
export function restoreAndAutosave(places) {
  const own = places.map((place) => tryStorage(() => readTabRecord(sessionStorage[tabKey(place)])));
  const shared = tryStorage(() => readSharedTabRecord(sessionStorage.valet));
  const tabs = places.map(({ name, purpose }, i) => {
    const tab = own[i] ?? shared?.tabs[name];
    const [newest] = tab ? [] : purpose.shelf.all();
    return newest ? tabOfBoard(newest) : tab;
  });
  for (const [i, place] of places.entries()) {
    restore(place, tabs[i]);
    saveOnChange(place);
  }
  addEventListener("pagehide", saveNow);
  document.addEventListener("visibilitychange", saveNow);
  const links = Object.fromEntries(places.map(({ name }, i) => [name, tabs[i]?.link]));
  return { links, wasIn: own.some(Boolean) ? undefined : shared?.place };
}
