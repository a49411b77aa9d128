// A few hundred random actions across the three places. After each, nothing may have been lost.
import { expect, LOT, PHONE, TILES, test } from "../support/page.js";

const SEED = Number(process.env.SEED ?? 1);
const ACTIONS = Number(process.env.ACTIONS ?? 300);
/** Opening a second tab takes as long as thirty actions. */
const MOST_VISITS = ACTIONS / 150;

// On a touch screen an answer waits to be stepped through, so the board keeps still between actions.
test.use(PHONE);

/** Runs in the page, where an action takes a fraction of the time that it does from outside. */
function installUser() {
  const byId = (id) => document.getElementById(id);
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const tick = () => new Promise((resolve) => setTimeout(resolve));
  const until = async (done) => {
    while (!done()) await tick();
  };
  const key = (key) => byId("board").dispatchEvent(new KeyboardEvent("keydown", { key }));
  const press = (selector, n = 0) => {
    const all = shown(selector);
    all[n % all.length]?.click();
  };
  const type = (id, change) => {
    if (!byId(id).checkVisibility()) return;
    byId(id).value = change(byId(id).value);
    byId(id).dispatchEvent(new InputEvent("input"));
  };
  const arrow = (n) => ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"][n % 4];
  const traverse = (by) => new Promise((resolve) => addEventListener("popstate", resolve, history.go(by)));

  const actions = {
    place: (n) => press("#places input", n),
    undo: () => press("#undo"),
    redo: () => press("#redo"),
    back: () => navigation.canGoBack && traverse(-1),
    forward: () => navigation.canGoForward && traverse(1),
    paste(_, text) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    note: (n) => type("text", (text) => `${text}\n# note ${n}\n`),
    attempt: (n) => type("attempt", () => ["Cs Ae3", "Be", "rr"][n % 3]),
    move(n) {
      for (const pressed of [..." ".repeat(1 + (n % 5)), arrow(n >> 3), arrow(n >> 5)]) key(pressed);
    },
    async stroke(n) {
      if (byId("editor-tools").hidden) press("#draw");
      await tick();
      if (!byId("editor-tools").hidden) for (const pressed of [arrow(n), " ", arrow(n >> 2), " "]) key(pressed);
    },
    control: (n) => press("#drawn, #clear-all, #restart, #pager button, #metric input, #close-answer, #tools input", n),
    help: (n) => document.body.dataset.place !== "make" && press("#left-action, #main-action", n),
    board: (n) => press("#example-chips button, .level, .recent, #send-to-make, #send-to-solver", n),
    async generate() {
      if (byId("main-action").title !== "Generate" || !byId("editor-tools").hidden) return;
      const { id } = history.state;
      press("#presets button");
      press("#main-action");
      await until(() => history.state.id !== id && byId("main-action").title === "Generate");
    },
  };

  /** The work on show. While it is being drawn on, a board shows its start and not its game. */
  async function look() {
    await until(() => byId("loading").hidden);
    for (const id of ["checker", "recent"]) byId(id).open = true;
    await tick();
    const { place, id } = history.state;
    const work = {
      text: byId("text").value,
      puzzle: byId("pick").value,
      metric: document.querySelector("#metric :checked").value,
      attempt: place === "solve" ? byId("attempt").value : "",
    };
    const pieces = shown("#board:not(.stale) .piece").map(({ style }) => style.transform);
    return {
      place,
      id,
      work,
      game: byId("editor-tools").hidden ? pieces.join() : undefined,
      notice: shown("#notice").length,
    };
  }

  async function act(name, ...details) {
    await actions[name](...details);
    return look();
  }

  globalThis.user = { look, act };
}

const ODDS = { place: 6, move: 8, help: 6, control: 5, undo: 4, redo: 2, back: 4, forward: 3, paste: 3, board: 3 };
const RARE = ["stroke", "stroke", "note", "attempt", "generate", "generate", "reload"];
const BAG = [...Object.entries(ODDS).flatMap(([name, odds]) => Array(odds).fill(name)), ...RARE];

test(`no work is lost in ${ACTIONS} random actions (seed ${SEED})`, async ({ page, context, site }) => {
  test.setTimeout(60_000 + 200 * ACTIONS);
  let state = SEED;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state >> 4;
  };
  const done = [];
  const act = (name, n = 0, text = "") => page.evaluate((call) => user.act(...call), [name, n, text]);
  const look = () => page.evaluate(() => user.look());
  function expectSame(now, before, what) {
    const comparable = now.game !== undefined && before.game !== undefined;
    const [got, wanted] = [now, before].map(({ place, work, game }) => [place, work, comparable && game]);
    if (JSON.stringify(got) !== JSON.stringify(wanted))
      expect(got, `${what}, after ${done.slice(-12)}`).toEqual(wanted);
  }

  let visits = 0;
  const isOwnWork = ({ work }) => work.text.startsWith("Board number");
  async function visitLater(place) {
    visits++;
    await page.evaluate(() => dispatchEvent(new Event("pagehide")));
    const tab = await context.newPage();
    await tab.goto(site.http);
    const seen = await tab.evaluate((n) => user.act("place", n), ["solve", "play", "make"].indexOf(place));
    await tab.close();
    return seen;
  }

  await context.addInitScript(installUser);
  await page.goto(site.http);
  let before = await look();
  /** How each place, and each board of a place, was left. */
  const left = new Map();

  for (let i = 0; i < ACTIONS; i++) {
    left.set(before.place, before).set(`${before.place} ${before.id}`, before);
    const name = BAG[random() % BAG.length];
    done.push(name);
    const text = `Board number ${i}\n${[LOT, TILES, `${LOT}\n${TILES}`][random() % 3]}`;
    const now = name === "reload" ? await page.reload().then(look) : await act(name, random(), text);
    if (now.notice) throw new Error(`A notice came up after ${done.slice(-12)}.`);

    const board = left.get(`${now.place} ${now.id}`);
    if (name === "reload") expectSame(now, before, "a reload changes nothing");
    else if (name === "place") expectSame(now, left.get(now.place) ?? now, "a place is as it was left");
    else if (name === "back" || name === "forward") expectSame(now, board, "a board is as it was left");
    else if (name === "paste" && now.place === before.place) {
      expectSame(await act("undo"), before, "Undo brings back what a paste replaced");
      expectSame(await act("redo"), now, "Redo brings back the paste");
    }
    if (name === "undo" && visits < MOST_VISITS && isOwnWork(now) && now.id === before.id) {
      expectSame(await visitLater(now.place), now, "a later visit has the latest work");
    }
    before = now;
  }
  expect(visits).toBeGreaterThan(0);
});
