/** The labels of the goals that have a name, the usual one first. */
export const GOALS = { "blank-last": "Blank last", "blank-first": "Blank first", snail: "Snail" };
