// A small celebration. The stylesheet flings each scrap; here they only get a direction and a colour.

import { byId, html } from "./dom.js";
import { paintOf } from "./sprites.js";

const SCRAPS = 44;
const holder = byId("confetti");

export function throwConfetti() {
  const scraps = Array.from({ length: SCRAPS }, (_, i) => {
    const scrap = html("i", { class: paintOf(String(i)) });
    scrap.style.setProperty("--angle", `${(360 * i) / SCRAPS}deg`);
    scrap.style.setProperty("--reach", `${18 + Math.random() * 30}cqmin`);
    scrap.addEventListener("animationend", () => scrap.remove());
    return scrap;
  });
  holder.replaceChildren(...scraps);
}
