// Looking back over a game that was longer than it had to be, for the first move that lost ground.

import { answerLength } from "../core/answers.js";
import { movesMade, NEW_GAME } from "../core/doc.js";
import { revealBoard } from "../core/here.js";
import { engine } from "../core/reading.js";
import { toast } from "../ui/notices.js";
import { costOf, costText } from "./game.js";
import { boundsOf } from "./runs.js";
import { survey } from "./search.js";

/** Whether the person made moves of their own, in a finished game that is known to be too long. @param {Place} place */
export function lostGround(place) {
  const { result } = survey(place);
  const { game } = place;
  return Boolean(game.moves.length && result?.optimal && answerLength(result) < costOf(place, movesMade(game)));
}

/** Replays the game, from just before the first move that lost ground. @param {Place} place */
export function reviewGame(place) {
  const { doc, game, puzzle } = place;
  const moves = movesMade(game);
  const source = { text: doc.text, index: doc.index, options: place.options };
  place.jobs.run("slip", {
    message: "Looking back over your game…",
    work: (signal) => engine().firstSlip(source, moves, { signal }),
    finish(found) {
      if (place.game !== game || place.doc.mode) return;
      if ("error" in found) return toast(found.error.message);
      const { slip } = found;
      if (!slip) return;
      const before = costOf(place, moves.slice(0, slip.index));
      const detail = before
        ? `You kept to a shortest way for ${costText(place, before)}.`
        : "No shortest way begins as you did.";
      const replay = { moves, at: slip.index, bounds: boundsOf(moves, puzzle, [slip.index]), slip };
      place.pace = 0;
      place.enter({
        name: "reviewing",
        report: { headline: "Your game", detail },
        replay: { ...replay, ending: "solved" },
      });
      revealBoard(place);
    },
  });
}

/**
 * Takes the game back to where a replay of it stands. The better move has been seen, which is help.
 * @type {(place: Place, replay: Replay) => void}
 */
export function retry(place, { moves, at }) {
  place.edit(place.withGame({ ...NEW_GAME, moves: moves.slice(0, at), helped: true }));
}
