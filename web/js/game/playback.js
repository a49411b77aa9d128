// Stepping through a replay, by hand or by the clock. Only `at` changes here; the stage draws what follows.

import { changed } from "../core/changes.js";
import { here } from "../core/here.js";
import { clamp } from "../ui/geometry.js";

export const SPEEDS = [0.5, 1, 2, 4, 16, 64, 512];
const FRAME_MS = 16;
const SEEK_MS = 260;
/** Until a speed is chosen, a replay has no more than about this many moves for each 1× of its speed. */
const MOVES_AT_EASE = 60;

/** Only the place on show plays, so one timer serves. */
let timer = 0;
let chosenSpeed = 0;

/** The attempt under review, or the answer being followed. @type {(place: Place) => Replay | undefined} */
export function replayOf({ mode, game: { answer, at } }) {
  if (mode.name === "reviewing") return mode.replay;
  if (mode.name === "following" && answer?.moves) return { moves: answer.moves, at, ending: answer.status };
}

/** @param {Replay} replay */
export const speedOf = ({ moves }) =>
  chosenSpeed || (SPEEDS.find((speed) => speed >= 1 && moves.length <= speed * MOVES_AT_EASE) ?? Math.max(...SPEEDS));

/** @param {number} speed */
export function chooseSpeed(speed) {
  chosenSpeed = speed;
}

/** Goes to the position after some number of moves. @type {(place: Place, wanted: number, run?: string) => void} */
export function seek(place, wanted, run) {
  const { mode, game } = place;
  const at = clamp(wanted, 0, replayOf(place)?.moves.length ?? 0);
  place.pace = SEEK_MS;
  if (mode.name === "reviewing") place.enter({ ...mode, replay: { ...mode.replay, at } });
  else if (at !== game.at || game.part) place.edit(place.withGame({ ...game, at, part: 0 }), run);
  else stopPlaying(place);
}

/** @type {(place: Place, by: number) => void} */
export const stepBy = (place, by) => seek(place, (replayOf(place)?.at ?? 0) + by);

/** @param {Place} place */
export function stopPlaying(place) {
  place.playing = false;
  changed();
}

/** @type {(place: Place, delay: number) => void} */
function playAfter(place, delay) {
  place.playing = true;
  clearTimeout(timer);
  timer = setTimeout(() => place.playing && advance(place), delay);
  changed();
}

/** @param {Place} place */
function advance(place) {
  const replay = replayOf(place);
  const move = replay?.moves[replay.at];
  if (!move) return stopPlaying(place);
  const time = (place.puzzle?.duration ?? 380 + 90 * Math.min(move.count, 5)) / speedOf(replay);
  // Past one move a frame, several are made at once.
  const stride = Math.ceil(FRAME_MS / time);
  seek(place, replay.at + stride, "watch");
  place.pace = stride > 1 ? 0 : time * 0.88;
  playAfter(place, time * stride);
}

/** @param {Place} place */
export function startPlaying(place) {
  const replay = replayOf(place);
  if (!replay?.moves.length || place !== here()) return;
  if (replay.at === replay.moves.length) seek(place, 0, "watch");
  playAfter(place, replayOf(place)?.at ? 0 : SEEK_MS);
}

/** @param {Place} place */
export const togglePlaying = (place) => (place.playing ? stopPlaying(place) : startPlaying(place));
