// The calls that are private to the page, and what happens when Go dies.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, root, test } from "./fixtures.js";
import { eight, lot, lotAnswer } from "./samples.js";

const barePage = pathToFileURL(join(root, "docs/embed.html")).href;

test.beforeEach(async ({ page }) => {
  await page.goto(barePage);
  await page.evaluate(() => Valet.engine.ready);
});

const call = (page, name, ...args) => page.evaluate(([name, args]) => Valet.engine[name](...args), [name, args]);

test("read lists the puzzles of a text, up to a thousand", async ({ page }) => {
  expect(await call(page, "read", `\n${lot}`)).toEqual({
    puzzles: [{ puzzle: "parking", format: "framed lot", firstLine: 2, lastLine: 7, width: 5, height: 4 }],
    more: false,
  });
  for (const [count, more] of [
    [1000, false],
    [1001, true],
  ]) {
    const reading = await call(page, "read", `${eight}\n`.repeat(count));
    expect([reading.puzzles.length, reading.more]).toEqual([1000, more]);
  }
  for (const args of [[""], [lot, { metric: "furlongs" }]]) {
    expect(await call(page, "read", ...args)).toMatchObject({ puzzles: [{ error: {} }], more: false });
  }
});

test("a spot can be looked at, drawn, solved and checked", async ({ page }) => {
  const spot = { text: `${eight}\n\n${lot}`, index: 1, moves: [{ piece: "C", dir: "s", count: 1 }] };
  const look = await call(page, "look", spot);
  expect(look.solved).toBe(false);
  expect(look.legal).toContainEqual({ piece: "A", dir: "e", count: 3 });
  expect(await call(page, "draw", look.layout)).toEqual({ text: look.text, layout: look.layout });
  expect(await call(page, "solve", spot)).toMatchObject({ text: "Ae\nAe\nAe" });
  expect(await call(page, "check", spot, "Ae Ae Ae")).toMatchObject({ status: "shortest" });

  const refused = { error: { message: expect.stringMatching(/\w+ \w+/) } };
  expect(await call(page, "look", { ...spot, index: 2 })).toMatchObject(refused);
  expect(await call(page, "look", { text: lot, moves: [{ piece: "A", dir: "e", count: 1 }] })).toMatchObject(refused);
  expect(await call(page, "draw", { ...look.layout, width: 2 })).toMatchObject(refused);
  expect(await call(page, "check", { text: "nonsense" }, "Ae")).toMatchObject({
    status: "invalid",
    message: expect.any(String),
  });
});

test("generate makes a lot of the length asked for", async ({ page }) => {
  const { text } = await call(page, "generate", { puzzle: "parking", width: 6, height: 6, slides: 8, seed: 1 });
  expect(await call(page, "solve", { text, options: { metric: "slides" } })).toMatchObject({
    slides: 8,
    optimal: true,
  });
});

/** Makes Go panic, for real, the next time that it builds an answer. */
function breakNextAnswer() {
  const { parse } = JSON;
  JSON.parse = () => {
    JSON.parse = parse;
    throw new Error("out of order");
  };
}

test("a dead worker is reported, and the calls behind it get a new one", async ({ page }) => {
  await call(page, "solve", { text: lot });
  await page.workers()[0].evaluate(breakNextAnswer);
  const [first, second] = await page.evaluate(async (lot) => {
    const calls = await Promise.allSettled([solve(lot), solve(lot)]);
    return calls.map(({ value, reason }) => value?.text ?? reason.message);
  }, lot);
  expect(first).toMatch(/stopped unexpectedly.*Try again/);
  expect(second).toBe(lotAnswer);
});

test("a dead copy on the main thread is reported, and replaced", async ({ page }) => {
  const [first, second] = await page.evaluate(`{
    (${breakNextAnswer})();
    [1, 2].map(() => Valet.engine.look(${JSON.stringify({ text: lot })}));
  }`);
  expect(first.error.message).toMatch(/stopped unexpectedly/);
  expect(second.layout.target).toBe("A");
});

for (const policy of ["worker-src 'none'", "script-src 'self'; worker-src blob:"]) {
  test(`a page whose policy is ${policy} is told that the solver cannot start`, async ({ page, faults }) => {
    faults.allow(/Content.Security.Policy/);
    const strictPage = test.info().outputPath("strict.html");
    const script = pathToFileURL(join(root, "web/valet.js"));
    writeFileSync(
      strictPage,
      `<meta http-equiv="Content-Security-Policy" content="${policy}"><script src="${script}"></script>`,
    );
    await page.goto(pathToFileURL(strictPage).href);
    await expect(page.evaluate((lot) => solve(lot), lot)).rejects.toThrow(/could not start/);
  });
}
