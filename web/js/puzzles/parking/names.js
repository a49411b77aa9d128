// Real cars have no letters, so those from a picture go by their colours.

import { brightness, colourName } from "../../ui/colours.js";

/** The least difference in brightness that a person would call light and dark. */
const CONTRAST = 0.12;

/**
 * "green car" or "blue lorry". Two of a kind are light and dark if they look it. Cars that colour cannot tell apart
 * are left out, and so keep their letters.
 * @type {(layout: Layout, paints: Record<string, string>) => Record<string, string>}
 */
export function carNames({ pieces }, paints) {
  const cars = pieces
    .filter(({ name }) => Object.hasOwn(paints, name))
    .map(({ name, width, height }) => ({
      name,
      kind: `${colourName(paints[name])} ${Math.max(width, height) > 2 ? "lorry" : "car"}`,
      light: brightness(paints[name]),
    }));
  const named = cars.flatMap(({ name, kind, light }) => {
    const others = cars.filter((other) => other.kind === kind && other.name !== name);
    if (others.length === 0) return [[name, kind]];
    if (others.every((other) => light - other.light >= CONTRAST)) return [[name, `light ${kind}`]];
    return others.every((other) => other.light - light >= CONTRAST) ? [[name, `dark ${kind}`]] : [];
  });
  return Object.fromEntries(named);
}
