// Above the board: which of a text's puzzles is on show.

import { memo, watch } from "../core/changes.js";
import { here } from "../core/here.js";
import { byId, onClick, setEnabled, setText, setVisible } from "../ui/dom.js";
import { numeral } from "../ui/words.js";

export function startPager() {
  const pick = byId("pick", HTMLInputElement);
  /** @param {number} index */
  const choose = (index) => index >= 0 && here().edit({ index });
  /** @param {number} by */
  const turn = (by) => choose((here().reading?.index ?? 0) + by);
  pick.addEventListener("change", () => choose(Math.round(pick.valueAsNumber) - 1));
  onClick("previous-puzzle", () => turn(-1));
  onClick("next-puzzle", () => turn(1));

  // A number that is being typed must outlast the arrival of more puzzles.
  const showNumber = memo((/** @type {number} */ index) => Object.assign(pick, { valueAsNumber: index + 1 }));
  watch(() => {
    const { index = 0, count = 0, more, source } = here().reading ?? {};
    setVisible("pager", count > 1);
    showNumber(index, source?.index);
    setText("count", `of ${numeral(count)}${more ? "+" : ""}`);
    setEnabled("previous-puzzle", index > 0);
    setEnabled("next-puzzle", index + 1 < count || more);
  });
}
