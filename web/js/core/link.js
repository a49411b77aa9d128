// A board as the fragment of an address: `#v1/`, its text, then `&name=value` for each option.
// Characters that chat programs and Markdown would mangle are replaced by ones that they leave alone.

import { copyText } from "../ui/notices.js";

const SUBSTITUTES = new Map(Object.entries({ "\n": "/", " ": "+", "*": "-", "^": "~", ",": "," }));
/** Longer addresses do not survive being sent. */
const LONGEST = 20_000;

/** Escapes a board, which the engine writes in ASCII. @type {(text: string) => string} */
const pack = (text) =>
  text.replace(/[^\w.]/g, (c) => SUBSTITUTES.get(c) ?? `%${c.charCodeAt(0).toString(16).padStart(2, "0")}`);

/** Reverses `pack`. Some programs write `~` as `%7E`, which means the same. @type {(packed: string) => string} */
const unpack = (packed) =>
  decodeURIComponent(
    [...SUBSTITUTES].reduce(
      (text, [plain, substitute]) => text.replaceAll(substitute, plain),
      packed.replace(/%7e/gi, "~"),
    ),
  );

/** The fragment for a puzzle, or "" if it is too long. @type {(written: Written) => string} */
export function writeLink({ text, options = {} }) {
  if (text.length > LONGEST) return "";
  /** @type {(rows: string) => string} */
  const tight = (rows) => rows.trim().replace(/^ +/gm, "").replace(/ +/g, " ");
  const given = Object.entries(options).filter(([, value]) => value);
  const query = String(new URLSearchParams(given.map(([name, value]) => [name, tight(value).replaceAll("\n", "/")])));
  return `#v1/${pack(tight(text))}${query && `&${query}`}`;
}

/** Whether a text is a real date, written as 2027-01-04. @param {string} text */
export const isDate = (text) => new Date(text).toJSON()?.slice(0, 10) === text && /^\d{4}-/.test(text);

/** @type {(date: string) => string} */
export const dailyLink = (date) => `#v2/daily/${date}`;

/**
 * The board or the date in a fragment. It throws a sentence if there is neither.
 * @param {string} fragment
 * @returns {Required<Written> | {date: string}}
 */
export function readLink(fragment) {
  const [, date = ""] = /^#v2\/daily\/(.*)$/.exec(fragment) ?? [];
  if (isDate(date)) return { date };
  const [, version, board, query] = /^#(v\d+)\/([^&]*)(.*)$/.exec(fragment) ?? [];
  if (version === "v2") throw new Error("Its date is not a real one.");
  if (version && version !== "v1") throw new Error("It was made by a newer version of Valet.");
  try {
    // Without a version, this is the one-line lot of a `#board/moves` link.
    if (!version) return { text: decodeURIComponent(fragment.slice(1)).split("/")[0], options: {} };
    const { target, goal, metric } = Object.fromEntries(new URLSearchParams(query));
    return { text: `${unpack(board)}\n`, options: { target, goal, metric: metric ?? "slides" } };
  } catch {
    throw new Error("Part of it is garbled.");
  }
}

/**
 * The first link to Valet in a text, without the punctuation of the sentence round it, and the rest of the text.
 * @param {string} text
 */
export function findLink(text) {
  const found = /\b(?:https?|file):[^\s#]{0,2000}(#v\d+\/[\w.,~%&=+*/-]*[\w~*-])/.exec(text);
  return found && { fragment: found[1], rest: text.replace(found[0], "") };
}

/**
 * Copies the page's address with a fragment, after any words that go with it.
 * @type {(fragment: string, what?: string, words?: string) => unknown}
 */
export function copyLink(fragment, what = "Link", words = "") {
  const remark = location.protocol === "file:" ? " Valet is open from a file, so the link works only here." : "";
  return copyText(words + location.href.split("#")[0] + fragment, what, remark);
}
