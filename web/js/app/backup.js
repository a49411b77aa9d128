// A backup is one file with the results, games and boards of every place. Adding one merges it with what is here.

import { hasWork } from "../core/doc.js";
import { levelId, levelWithId } from "../play/levels.js";
import { nextLevel, play, resumeLevel } from "../play/play.js";
import { allResults, mergeResult } from "../play/results.js";
import { readBoardRecord, tryStorage, writeBoardRecord } from "../storage/records.js";
import { saveNow, unsavedBoards } from "../storage/saving.js";
import { download } from "../ui/dom.js";
import { toast, warn } from "../ui/notices.js";
import { counted, listed } from "../ui/words.js";
import { PLACES } from "./places.js";

/** @import { BoardRecord } from "../storage/records.js" */
/** @import { Merged } from "../storage/shelf.js" */

const VERSION = 1;
/** Several times what any browser's storage holds. */
export const BACKUP_LIMIT = 64 << 20;

/** Looks only at the text's first key, so the start of a file is enough. @param {string} text */
export const isBackup = (text) => /^\s*\{\s*"valetBackup"/.test(text);

/** What storage had no room for is included, since a backup is the only way to keep that. @param {Place} place */
function boardsOf(place) {
  const unsaved = unsavedBoards(place).map((doc) => ({ saved: Date.now(), link: "", doc }));
  return [...unsaved, ...place.purpose.shelf.recent()].map(({ saved, link, doc }) => {
    const id = doc.level ? levelId(doc.level) : doc.id;
    return JSON.parse(writeBoardRecord({ saved, link, doc: { ...doc, id }, answers: [] }));
  });
}

export function saveBackup() {
  saveNow();
  const boards = Object.fromEntries(Object.values(PLACES).map((place) => [place.name, boardsOf(place)]));
  const json = JSON.stringify({ valetBackup: VERSION, results: allResults(), boards });
  download("valet-backup.json", new Blob([json], { type: "application/json" }));
  toast("Saved as valet-backup.json. Add it to Valet in any browser.");
}

/**
 * Gives nothing for a record that is damaged, or of a level that this page lacks.
 * @type {(place: Place, stored: unknown) => BoardRecord | undefined}
 */
function readBoard(place, stored) {
  const record = tryStorage(() => readBoardRecord(JSON.stringify(stored)));
  const level = place === play && record ? levelWithId(record.doc.id) : undefined;
  if (!record || (place === play && !level)) return undefined;
  return { ...record, saved: Math.min(record.saved, Date.now()), doc: { ...record.doc, level } };
}

/** @type {(results: Merged[], boards: Merged[], unread: number) => void} */
function report(results, boards, unread) {
  /** @type {(merged: Merged[], outcome: Merged) => number} */
  const count = (merged, outcome) => merged.filter((other) => other === outcome).length;
  const added = Object.entries({ result: count(results, "added"), board: count(boards, "added") })
    .filter(([, number]) => number > 0)
    .map(([noun, number]) => counted(number, noun));
  const full = count([...results, ...boards], "full");
  const summary = added.length ? `Added ${listed(added)}.` : "Nothing new was added.";
  if (full) warn(`${summary} The browser's storage has no room for ${full} more, so keep the backup.`);
  else if (unread) warn(`${summary} ${counted(unread, "board")} could not be read, so keep the backup.`);
  else toast(summary);
}

/** @type {(text: string, name: string) => void} */
export function addBackup(text, name) {
  const backup = tryStorage(() => JSON.parse(text));
  if (backup?.valetBackup > VERSION) return warn(`${name} is a backup from a later Valet. Nothing was added.`);
  if (!backup?.results || !backup.boards) return warn(`${name} is a damaged backup. Nothing was added.`);
  saveNow();
  const results = Object.entries(backup.results)
    .filter(([, result]) => Number.isInteger(result?.moves) && result.moves > 0)
    .map(([id, result]) => mergeResult(id, result));
  let unread = 0;
  const boards = Object.values(PLACES).flatMap((place) => {
    const stored = [backup.boards[place.name] ?? []].flat();
    const records = stored.flatMap((record) => readBoard(place, record) ?? []);
    unread += stored.length - records.length;
    return place.purpose.shelf.merge(records);
  });
  resumeLevel((hasWork(play.doc) && play.doc.level) || nextLevel());
  // To the panels, this is just as if another tab had stored it all.
  dispatchEvent(new Event("storage"));
  report(results, boards, unread);
}
