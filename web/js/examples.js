"use strict";

/** A few boards of each puzzle, one click away. */
const Examples = (() => {
  /** Rows are written with slashes between them. @type {Record<string, Record<string, string>>} */
  const BOARDS = {
    "Car park": {
      Gentle: "********/*BB.C..*/*D..C.E*/*DAAC.E^/*D....E*/*.FF.H.*/*GG..H.*/********",
    },
    Tiles: {
      "3×3": "4 1 3/7 x 6/5 2 8",
    },
    Robots: {
      "Near miss": "1/8 6/3 11/1 1 E/8 6 W/3 2 N/1 F 5/3 F 3/2 F 3/1 L 1/1 F 5/2 L 1/2 F 3/3 R 1/3 F 5/2 R 1/2 F 4",
      Collision: "1/8 6/3 9/1 2 E/7 6 S/2 5 E/1 F 3/3 F 3/2 F 5/1 L 1/1 F 2/2 R 1/2 F 3/2 R 1/2 F 4",
      "Off course": "1/7 7/2 10/4 4 N/1 7 S/1 F 1/1 R 1/1 F 2/2 F 5/1 R 1/1 F 3/2 L 1/2 F 2/1 L 1/1 F 3",
    },
  };

  /** @type {(rows: string) => string} */
  const textOf = (rows) => `${rows.replaceAll("/", "\n")}\n`;

  for (const [group, boards] of Object.entries(BOARDS)) {
    const chips = Object.entries(boards).map(([name, rows]) => {
      const chip = Dom.html("button", { type: "button", class: "chip" }, name);
      chip.addEventListener("click", () => {
        Source.replace(textOf(rows));
        Stage.reveal();
      });
      Store.watch(["text"], ({ text }) => chip.setAttribute("aria-current", String(text === textOf(rows))));
      return chip;
    });
    const legend = Dom.html("legend", {}, group);
    Dom.get("examples").append(Dom.html("fieldset", {}, legend, Dom.html("div", { class: "chips" }, ...chips)));
  }

  return {
    first: textOf(BOARDS["Car park"].Gentle),
    emptyLot: textOf("********/*......*/*......*/*AA....^/*......*/*......*/*......*/********"),
  };
})();
