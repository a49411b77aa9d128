// The puzzles' examples, which are not worth keeping until someone has worked on them.

import { PUZZLES } from "../puzzles/table.js";
import { fromRows } from "../ui/words.js";
import { hasWork, readingOptions } from "./doc.js";

const TEXTS = Object.values(PUZZLES).flatMap(({ examples }) => Object.values(examples).map(fromRows));

/** The page opens on the first example of the first puzzle. */
export const OPENING_TEXT = TEXTS[0];

/** Whether replacing a document would lose nothing. @param {Doc} doc */
export const isUntouched = (doc) => TEXTS.includes(doc.text) && !hasWork(doc) && readingOptions(doc).length === 0;

/** The layout of the opening example, which can be drawn before the engine has arrived. @param {Doc} doc */
export const openingLayout = (doc) =>
  doc.text === OPENING_TEXT && readingOptions(doc).length === 0 ? Object.values(PUZZLES)[0].opening : undefined;
