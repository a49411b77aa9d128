// The card that describes the answer on show, a search in progress, or the verdict on someone's own answer.

import { answerLength, isFinal } from "../core/answers.js";
import { memo, watch } from "../core/changes.js";
import { here } from "../core/here.js";
import { costText } from "../game/game.js";
import { chooseSpeed, replayOf, SPEEDS, seek, speedOf } from "../game/playback.js";
import { runCount, runsMade } from "../game/runs.js";
import { keepSearching, putAnswerAway, switchToBest, wholeAnswer } from "../game/search.js";
import { rulesOf } from "../modes/table.js";
import { byId, onClick, setText, setVisible } from "../ui/dom.js";
import { announce, copyText } from "../ui/notices.js";
import { numeral } from "../ui/words.js";
import { setOption } from "./settings.js";

const scrub = byId("scrub", HTMLInputElement);
const speed = byId("speed", HTMLSelectElement);

/**
 * The gap between the bound and the best answer, and what can be done about it.
 * @type {(place: Place, answer?: Result) => void}
 */
function drawProof(place, answer) {
  const best = place.bestAfter(place.game.moves);
  const [bound, length] = [best?.lowerBound ?? 0, best?.status === "solved" ? answerLength(best) : 0];
  const open = answer && !answer.method && !isFinal(best ?? answer);
  setVisible("bounds", open && bound + length > 0);
  setText("bound", `At least ${numeral(bound)}`);
  setText("best", length ? `Best ${numeral(length)}` : "None found");
  byId("gauge").style.width = `${length ? (100 * bound) / length : 0}%`;
  setVisible("search-on", open && !place.jobs.active("solve"));
  setVisible("play-best", answer?.status === "solved" && length > 0 && length < answerLength(answer));
  setText("play-best", `Switch to ${costText(place, length)}`);
}

/** @param {Replay | undefined} replay */
function drawPlayer(replay) {
  setVisible("player", replay?.moves.length);
  if (!replay) return;
  const [at, max] = [runsMade(replay), runCount(replay)];
  speed.value = String(speedOf(replay));
  Object.assign(scrub, { max, value: at, ariaValueText: `${at} of ${max}` });
  scrub.style.setProperty("--filled", `${(100 * at) / (max || 1)}%`);
}

/** The other method that the puzzle offers beside an answer, such as "Solve by rows". @param {Place} place */
function otherMethod({ puzzle, options }) {
  for (const { name, offers = {} } of puzzle?.settings ?? []) {
    const [value, label] = Object.entries(offers).find(([value]) => value !== options[name]) ?? [];
    if (value) return { label, run: () => setOption(name, value) };
  }
}

const announceOnce = memo((/** @type {string} */ speech) => speech && announce(speech));

/** @param {Place} place */
function draw(place) {
  const { mode, game, reading, jobs } = place;
  const report = rulesOf(place).report?.(place, mode);
  setVisible("answer", report);
  const { headline = "", badge = "", detail = "", tone = "" } = report ?? {};
  if (!jobs.active("solve")) announceOnce([headline, badge, detail].filter(Boolean).join(". "));
  if (!report) return;
  const answer = mode.name === "reviewing" ? undefined : game.answer;
  byId("answer").dataset.tone = tone;
  setText("headline", headline);
  setText("badge", badge);
  setText("detail", detail);
  setText("note", answer?.note === reading?.note ? "" : (answer?.note ?? ""));
  setVisible("copy", answer?.text);
  setVisible("other-method", (answer?.steps || answer?.status === "undecided") && otherMethod(place));
  setText("other-method", otherMethod(place)?.label ?? "");
  drawProof(place, answer);
  drawPlayer(replayOf(place));
}

export function startCard() {
  speed.append(...SPEEDS.map((times) => new Option(`${times === 0.5 ? "½" : times}×`, String(times))));
  speed.addEventListener("change", () => chooseSpeed(Number(speed.value)));
  scrub.addEventListener("input", () => seek(here(), scrub.valueAsNumber, "scrub"));
  onClick("copy", () => {
    const remark = here().game.moves.length > 0 ? " It begins with the moves made before it." : "";
    copyText(wholeAnswer(here()), "Answer", remark);
  });
  onClick("close-answer", () => (here().mode.name === "reviewing" ? here().enter() : putAnswerAway(here())));
  onClick("other-method", () => otherMethod(here())?.run());
  onClick("search-on", () => keepSearching(here()));
  onClick("play-best", () => switchToBest(here()));
  watch(() => draw(here()));
}
