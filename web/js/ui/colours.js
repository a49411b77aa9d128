// The everyday names of colours.

/** Each name, and the hue in degrees at which it ends. @type {[string, number][]} */
const HUES = [
  ["red", 14],
  ["orange", 42],
  ["yellow", 68],
  ["green", 168],
  ["turquoise", 186],
  ["blue", 242],
  ["purple", 300],
  ["pink", 342],
  ["red", 360],
];

/** Red, green and blue, each from 0 to 1. @param {string} colour as #rrggbb */
const channels = (colour) => [1, 3, 5].map((i) => Number.parseInt(colour.slice(i, i + 2), 16) / 255);

/** How bright a colour looks, from 0 to 1. @param {string} colour as #rrggbb */
export function brightness(colour) {
  const [r, g, b] = channels(colour);
  return 0.3 * r + 0.59 * g + 0.11 * b;
}

/** @param {string} colour as #rrggbb */
export function colourName(colour) {
  const [r, g, b] = channels(colour);
  const [most, least] = [Math.max(r, g, b), Math.min(r, g, b)];
  if (most < 0.2) return "black";
  if (most - least < 0.1) return most > 0.82 ? "white" : "grey";
  const hue = ((Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI + 360) % 360;
  const name = HUES.find(([, end]) => hue < end)?.[0] ?? "red";
  // The warm hues have other names when they are dark or pale.
  const [dark, pale] = [most < 0.65, least / most > 0.55];
  if (name === "red" && pale) return dark ? "brown" : "pink";
  if (name === "orange" && (dark || pale)) return dark ? "brown" : "beige";
  return name === "yellow" && dark ? "olive" : name;
}
