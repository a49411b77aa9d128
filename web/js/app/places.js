// app/ joins the places into one page: the bar at the top, the address, keys and files. It may use everything.

import { watch } from "../core/changes.js";
import { goTo, here, revealBoard } from "../core/here.js";
import { copyLink } from "../core/link.js";
import { dropStaleSearches } from "../game/search.js";
import { make } from "../make/make.js";
import { play } from "../play/play.js";
import { solver } from "../solver/solver.js";
import { byId, onClick, radios } from "../ui/dom.js";
import { clearNotice, toast } from "../ui/notices.js";

/** @type {Record<string, Place>} */
export const PLACES = { solve: solver, play, make };

/** Copies one place's board to another, with its picture but not its games. @type {(from: Place, to: Place) => void} */
function send({ doc: { text, options, index, paints, picture } }, to) {
  to.open({ text, options, index, paints, picture });
  goTo(to);
  revealBoard(to);
}

function share() {
  const { link, layout } = here();
  if (link) copyLink(link);
  else toast(layout ? "This puzzle is too large for a link. Send its text." : "There is no puzzle to share yet.");
}

function startHelp() {
  const help = byId("help", HTMLDialogElement);
  onClick("open-help", () => help.showModal());
  onClick("close-help", () => help.close());
  addEventListener("popstate", () => help.close());
  help.addEventListener("click", ({ target }) => target === help && help.close());
}

export function startPlaces() {
  const labels = { solve: ["Solver"], play: ["Play"], make: ["Make"] };
  const showPlace = radios(byId("places"), labels, (name) => goTo(PLACES[name]));
  onClick("send-to-make", () => send(solver, make));
  onClick("send-to-solver", () => send(make, solver));
  onClick("share", share);
  onClick("notice-close", clearNotice);
  startHelp();
  watch(() => {
    showPlace(here().name);
    document.body.dataset.place = here().name;
    dropStaleSearches(here());
  });
}
