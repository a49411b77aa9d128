// Numbers, lengths and errors as a person would say them.

export const DIRECTION = { n: "up", s: "down", w: "left", e: "right", left: "left", right: "right" };

/**
 * Small numbers avoid Intl, whose first use takes 30 ms and would delay the first drawing.
 * @type {(n: number) => string}
 */
export const numeral = (n) => (n < 1000 ? String(n) : n.toLocaleString("en-GB"));

/** @type {(n: number, noun: string) => string} */
export const counted = (n, noun) => `${numeral(n)} ${noun}${n === 1 ? "" : "s"}`;

/** @type {(text: string) => string} */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(text: string) => string} */
export const uncapitalised = (text) => text.charAt(0).toLowerCase() + text.slice(1);

/**
 * A length in the unit that a puzzle's players use.
 * @type {(n: number, puzzle?: PuzzlePlugin, metric?: string) => string}
 */
export const lengthText = (n, puzzle, metric) => counted(n, puzzle?.words.unit?.(metric) ?? "move");

/** @type {(names: string[]) => string} */
export const listed = (names) => [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" and ");

/** @type {(layout: {width: number, height: number}, by?: string) => string} */
export const sizeText = ({ width, height }, by = "×") => `${numeral(width)} ${by} ${numeral(height)}`;

/** @type {(error: InputError) => string} */
export const errorText = ({ message, line, column }) =>
  line ? `Line ${line}${column ? `, column ${column}` : ""}: ${message}` : message;

/**
 * Examples, levels and one-line settings are written with a slash for each line end.
 * @type {(rows: string) => string}
 */
export const fromRows = (rows) => `${rows.replaceAll("/", "\n")}\n`;

/** @type {(text: string) => string} */
export const toRows = (text) => text.trim().replace(/\s*\n\s*/g, "/");
