// The public calls, solve and solveAll, as someone else's page meets them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, root, test } from "../support/fixtures.js";
import { eight, lot, lotAnswer, robots, shuffledTiles, trappedLot } from "../support/samples.js";

const endless = shuffledTiles(6);

test.beforeEach(({ page }) => page.goto(pathToFileURL(join(root, "docs/embed.html")).href));

test("the example page solves its board, Valet adds only three names to it, and solve and solveAll answer each puzzle", async ({
  page,
  context,
}) => {
  await page.getByRole("button", { name: "Solve" }).click();
  await expect(page.getByRole("status")).toHaveText(lotAnswer);

  await page.evaluate((lot) => Valet.engine.ready.then(() => Valet.engine.open({ text: lot })), lot);
  const names = () => Object.keys(globalThis);
  const plain = await context.newPage();
  await plain.goto(pathToFileURL(join(root, "web/test/support/samples.js")).href);
  const usual = await plain.evaluate(names);
  expect((await page.evaluate(names)).filter((name) => !usual.includes(name))).toEqual(["solve", "solveAll", "Valet"]);

  expect(await page.evaluate((lot) => solve(lot), lot)).toEqual({
    puzzle: "parking",
    status: "solved",
    text: lotAnswer,
    metric: "steps",
    steps: 4,
    slides: 2,
    optimal: true,
    lowerBound: 4,
    moves: [
      { piece: "C", dir: "s", count: 1 },
      { piece: "A", dir: "e", count: 3 },
    ],
  });
  const [bySlides, trapped, tiles, crash, several, all] = await page.evaluate(
    ({ lot, trappedLot, eight, robots }) => {
      const batch = `${eight}\n1 2 3 4 5 6 7 7 x\n2 1 3 4 5 6 7 8 x`;
      const options = { metric: "slides", timeout: "2s", quick: false, goal: undefined, target: "" };
      return Promise.all([
        solve(lot, options),
        solve(trappedLot, null),
        solve(eight),
        solve(robots),
        solve(`${eight}\n${eight}`),
        solveAll(batch),
      ]);
    },
    { lot, trappedLot, eight, robots },
  );
  expect(bySlides).toMatchObject({ metric: "slides", lowerBound: 2 });
  expect(trapped).toMatchObject({ status: "unsolvable", text: "NO", blockers: ["B"] });
  expect(tiles).toMatchObject({ steps: 19, optimal: true });
  expect(crash).toMatchObject({ status: "crash", text: "Robot 1 crashes into the wall" });
  expect(several.error.message).toMatch(/solveAll/i);
  expect(all).toMatchObject([
    { status: "solved" },
    { status: "invalid", error: { line: 2 } },
    { status: "unsolvable" },
  ]);
});

test("bad arguments are invalid results, no worker dies of them, and the types name every option", async ({ page }) => {
  const started = new Set(page.workers());
  page.on("worker", (worker) => started.add(worker));
  const answers = await page.evaluate(async (lot) => {
    const boards = [undefined, null, 7, 7n, {}, [lot], () => lot, Symbol("lot"), "", "\0\ud800", "nonsense"];
    const values = ["furlongs", 7, 7n, true, {}, [], () => {}, Symbol("steps"), document.body];
    const options = [
      ...["slides", 7, () => {}, { colour: "red" }, { timeout: "soon" }, { signal: {} }, { onProgress: "yes" }],
      ...values.map((metric) => ({ metric })),
    ];
    const calls = [...boards.map((board) => [board]), ...options.map((option) => [lot, option])];
    return Promise.all(calls.map(async (call) => [await solve(...call), ...(await solveAll(...call))]));
  }, lot);
  const invalid = { status: "invalid", error: { message: expect.stringMatching(/\w+ \w+/) } };
  expect(answers).toMatchObject(Array(27).fill([invalid, invalid]));
  expect(await page.evaluate((lot) => solve(lot), lot)).toMatchObject({ text: lotAnswer });
  expect(page.workers()).toHaveLength(started.size);

  const { error } = await page.evaluate((lot) => solve(lot, { colour: "red" }), lot);
  const listed = error.message.match(/the options are (.*)\./)[1].split(/, | and /);
  const [types] = readFileSync(join(root, "web/js/engine/public.d.ts"), "utf8").match(/interface Options \{[^}]*/);
  const camelCase = (name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
  expect(types.match(/\w+(?=\?:)/g).sort()).toEqual(listed.map(camelCase).sort());
});

test("a signal ends a search with the best answer that progress has shown, even if onProgress throws", async ({
  page,
  faults,
}) => {
  faults.allow(/the caller's own fault/);
  const { result, reports } = await page.evaluate(async (board) => {
    const stop = new AbortController();
    const reports = [];
    const onProgress = (progress) => {
      if (progress.best && reports.push(progress) === 5) stop.abort();
      throw new Error("the caller's own fault");
    };
    return { result: await solve(board, { timeout: 0, signal: stop.signal, onProgress }), reports };
  }, endless);
  const last = reports.at(-1);
  expect(result).toMatchObject({ status: "solved", optimal: false });
  expect(result.steps).toBeLessThanOrEqual(last.best.steps);
  expect(last).toMatchObject({ index: 0, metric: "steps" });
  expect(last.lowerBound).toBeLessThan(last.best.steps);
  expect(last.elapsed).toBeGreaterThan(reports[0].elapsed);
});

test("a waiting call can be stopped without waiting for those that have the cores", async ({ page }) => {
  const statuses = await page.evaluate(
    async ({ endless, lot }) => {
      const [first, second] = [new AbortController(), new AbortController()];
      const running = Array.from({ length: 4 }, () => solve(endless, { timeout: 0, signal: first.signal }));
      await Valet.engine.ready;
      const [stopped, patient] = [solve(lot, { signal: second.signal }), solve(lot)];
      second.abort();
      const early = [await stopped, await solve(lot, { signal: second.signal })];
      first.abort();
      await Promise.all(running);
      return [...early, await patient].map((result) => result.status);
    },
    { endless, lot },
  );
  expect(statuses).toEqual(["undecided", "undecided", "solved"]);
});

test("a long batch comes back whole, or stops part of the way", async ({ page }) => {
  const [whole, stopped] = await page.evaluate(async (eight) => {
    const stop = new AbortController();
    const pair = `${eight}\n1 2 3 4 5 6 7 x 8\n`;
    const whole = await solveAll(pair.repeat(5000));
    const stopped = await solveAll(pair.repeat(500_000), { signal: stop.signal, onProgress: () => stop.abort() });
    return [whole.map((result) => result.steps).join(" "), stopped.length];
  }, eight);
  expect(whole).toBe("19 1 ".repeat(5000).trim());
  expect(stopped).toBeGreaterThan(0);
  expect(stopped).toBeLessThan(500_000);
});
