// Stepping through a replay, by hand or by the clock. Only `at` changes here; the stage draws what follows.

import { changed } from "../core/changes.js";
import { here } from "../core/here.js";
import { clamp } from "../ui/geometry.js";
import { answerReplay, runAhead, runCount, runsMade } from "./runs.js";

export const SPEEDS = [0.5, 1, 2, 4, 16, 64, 512];
const FRAME_MS = 16;
const SEEK_MS = 260;
/** Until a speed is chosen, a replay of up to this many runs plays at 1×, and a longer one faster in proportion. */
const RUNS_AT_NORMAL_SPEED = 60;

/** Only the place on show plays, so one timer serves. */
let timer = 0;
let chosenSpeed = 0;

/** The attempt under review, or the answer being followed. @type {(place: Place) => Replay | undefined} */
export function replayOf(place) {
  const { mode } = place;
  if (mode.name === "reviewing") return mode.replay;
  if (mode.name === "following") return answerReplay(place);
}

/** @param {Replay} replay */
export const speedOf = (replay) =>
  chosenSpeed ||
  (SPEEDS.find((speed) => speed >= 1 && runCount(replay) <= speed * RUNS_AT_NORMAL_SPEED) ?? Math.max(...SPEEDS));

/** @param {number} speed */
export function chooseSpeed(speed) {
  chosenSpeed = speed;
}

/** Goes to the position after some number of runs. @type {(place: Place, runs: number, group?: string) => void} */
export function seek(place, runs, group) {
  const { mode, game } = place;
  const bounds = replayOf(place)?.bounds ?? [0];
  const at = bounds[clamp(runs, 0, bounds.length - 1)];
  place.pace = SEEK_MS;
  if (mode.name === "reviewing") place.enter({ ...mode, replay: { ...mode.replay, at } });
  else if (at !== game.at || game.part) place.edit(place.withGame({ ...game, at, part: 0 }), group);
  else stopPlaying(place);
}

/** @type {(place: Place, by: number) => void} */
export function stepBy(place, by) {
  const replay = replayOf(place);
  if (!replay) return;
  // From part of the way through a run, the first step back is to its start.
  const begun = by < 0 && !replay.bounds.includes(replay.at);
  seek(place, runsMade(replay) + by + Number(begun));
}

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
  if (!replay || replay.at === replay.moves.length) return stopPlaying(place);
  const cells = runAhead(replay, runsMade(replay)).reduce((sum, { count }) => sum + count, 0);
  const time = (place.puzzle?.duration ?? 380 + 90 * Math.min(cells, 5)) / speedOf(replay);
  // Past one run a frame, several are made at once.
  const stride = Math.ceil(FRAME_MS / time);
  seek(place, runsMade(replay) + stride, "watch");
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
