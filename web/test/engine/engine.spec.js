// The calls that are private to the page, and what happens when Go dies.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, root, test } from "../support/fixtures.js";
import { eight, lot, lotAnswer } from "../support/samples.js";

const barePage = pathToFileURL(join(root, "docs/embed.html")).href;

test.beforeEach(async ({ page }) => {
  await page.goto(barePage);
  await page.evaluate(() => Valet.engine.ready);
});

const call = (page, name, ...args) => page.evaluate(([name, args]) => Valet.engine[name](...args), [name, args]);

test("a puzzle is chosen by its index or its line, and a position can be looked at, drawn and solved", async ({
  page,
}) => {
  expect(await call(page, "open", { text: `\n${lot}` })).toMatchObject({
    count: 1,
    format: "framed lot",
    firstLine: 2,
    lastLine: 7,
  });
  const openMany = (choice) => call(page, "open", { text: `${eight}\n`.repeat(1500), ...choice });
  expect(await openMany({})).toMatchObject({ index: 0, count: 1000, more: true });
  expect(await openMany({ index: 1200 })).toMatchObject({ index: 1200, firstLine: 1201, more: true });
  expect(await openMany({ line: 1500 })).toMatchObject({ index: 1499, count: 1500, more: false });
  for (const source of [{ text: "" }, { text: lot, options: { metric: "furlongs" } }]) {
    expect(await call(page, "open", source)).toMatchObject({ error: {}, count: 1, faulty: [0] });
  }

  const position = { text: `${eight}\n\n${lot}`, index: 1, moves: [{ piece: "C", dir: "s", count: 1 }] };
  const { start, alone } = await call(page, "open", position);
  expect((await call(page, "after", position.moves)).legal).toContainEqual({ piece: "A", dir: "e", count: 3 });
  expect(await call(page, "draw", start.layout)).toEqual(alone);
  expect(await call(page, "solve", position)).toMatchObject({ text: "Ae\nAe\nAe" });
  const [rest] = (await call(page, "solve", position)).moves;
  const { text } = await call(page, "write", [...position.moves, rest]);
  expect(text).toBe(lotAnswer);
  expect(await call(page, "checkOne", { text: position.text, index: 1 }, text)).toMatchObject({ status: "shortest" });

  const refused = { error: { message: expect.stringMatching(/\w+ \w+/) } };
  expect(await call(page, "after", [{ piece: "A", dir: "e", count: 1 }])).toMatchObject(refused);
  expect(await call(page, "after", [])).toEqual(start);
  expect(await call(page, "draw", { ...start.layout, width: 2 })).toMatchObject(refused);
});

test("a move does not replay the game", async ({ page }) => {
  const reads = await page.evaluate((text) => {
    let reads = 0;
    const counted = (piece, dir) => ({
      get piece() {
        return ++reads && piece;
      },
      dir,
      count: 1,
    });
    Valet.engine.open({ text });
    const game = [counted("B", "e"), counted("B", "w")];
    Valet.engine.after(game);
    const before = reads;
    const { legal } = Valet.engine.after([...game, counted("C", "s")]);
    Valet.engine.after(game.slice(0, 1));
    return [before, reads, legal.some(({ piece }) => piece === "A")];
  }, lot);
  expect(reads).toEqual([2, 3, true]);
});

/** Makes Go panic, for real, the next time that it builds an answer. */
function breakNextAnswer() {
  const { parse } = JSON;
  JSON.parse = () => {
    JSON.parse = parse;
    throw new Error("out of order");
  };
}

test("a dead copy, in a worker or on the main thread, is reported and replaced", async ({ page }) => {
  await call(page, "solve", { text: lot });
  await page.workers()[0].evaluate(breakNextAnswer);
  const [first, second] = await page.evaluate(async (lot) => {
    const calls = await Promise.allSettled([solve(lot), solve(lot)]);
    return calls.map(({ value, reason }) => value?.text ?? reason.message);
  }, lot);
  expect(first).toMatch(/stopped unexpectedly.*Try again/);
  expect(second).toBe(lotAnswer);

  const [dead, replaced] = await page.evaluate(`{
    Valet.engine.open(${JSON.stringify({ text: lot })});
    (${breakNextAnswer})();
    [1, 2].map(() => Valet.engine.after([]));
  }`);
  expect(dead.error.message).toMatch(/stopped unexpectedly/);
  expect(replaced.layout.target).toBe("A");
});

test("a page whose policy forbids workers or WebAssembly is told that the solver cannot start", async ({
  page,
  faults,
}) => {
  faults.allow(/Content.Security.Policy/);
  for (const policy of ["worker-src 'none'", "script-src 'self'; worker-src blob:"]) {
    const strictPage = test.info().outputPath("strict.html");
    const script = pathToFileURL(join(root, "web/valet.js"));
    writeFileSync(
      strictPage,
      `<meta http-equiv="Content-Security-Policy" content="${policy}"><script src="${script}"></script>`,
    );
    await page.goto(pathToFileURL(strictPage).href);
    await expect(
      page.evaluate((lot) => solve(lot), lot),
      policy,
    ).rejects.toThrow(/could not start/);
  }
});

test("answers come with reasons or by rows, and a game's first slip is found", async ({ page }) => {
  const explained = await call(page, "solve", { text: lot, options: { explain: true } });
  expect(explained.why[0]).toMatchObject({ for: 1, cells: [{ row: 0, col: 3 }], ghost: { name: "A" }, stage: 0 });
  const byRows = await call(page, "solve", { text: "8 6 7 2 5 4 3 x 1", options: { byRows: true } });
  expect(byRows).toMatchObject({ optimal: false, stages: [{ from: 0 }, {}, { to: byRows.steps }] });

  const source = { text: lot, options: { metric: "slides" } };
  const needless = { piece: "B", dir: "e", count: 1 };
  const [aside, out] = explained.moves;
  expect(await call(page, "firstSlip", source, [aside, out])).toEqual({});
  expect(await call(page, "firstSlip", source, [aside, needless, out])).toEqual({
    slip: { index: 1, lost: 1, better: out },
  });
  expect(await call(page, "firstSlip", source, [out])).toHaveProperty("error.message");
});
