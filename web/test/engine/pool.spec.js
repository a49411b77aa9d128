// How searches share the cores and the memory.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, root, test } from "../support/fixtures.js";
import { eight, lot, lotAnswer, shuffledTiles } from "../support/samples.js";

const endless = shuffledTiles(6);
const hardFifteen = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1";

/** Opens a bare page on a machine of some cores. `workers` there says what each worker has done, and if it has ended. */
async function open(page, cores) {
  await page.addInitScript((cores) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: cores, configurable: true });
    const workers = [];
    globalThis.workers = workers;
    globalThis.Worker = class extends Worker {
      seen = { answers: 0, ended: false };
      constructor(...args) {
        super(...args);
        workers.push(this.seen);
        this.addEventListener("message", ({ data }) => {
          if (data.type === "answer") this.seen.answers++;
        });
      }
      terminate() {
        this.seen.ended = true;
        super.terminate();
      }
    };
  }, cores);
  await page.goto(pathToFileURL(join(root, "docs/embed.html")).href);
}

const busyWorkers = (page) => page.evaluate(() => workers.filter(({ answers }) => answers > 0).length);

for (const cores of [1, 2]) {
  test(`on ${cores} core(s), a set and a long search hold up no other job`, async ({ page }) => {
    await open(page, cores);
    const outcome = await page.evaluate(
      async ({ endless, lot }) => {
        const stop = new AbortController();
        const ended = [];
        const begun = (start) =>
          new Promise((onProgress) => start({ signal: stop.signal, onProgress }).then((end) => ended.push(end)));
        const recipe = { width: 6, height: 6, slides: 60, count: 9, seed: 1 };
        await begun((controls) => Valet.engine.generate(recipe, { timeout: 0 }, { ...controls, onResults() {} }));
        await begun((controls) => Valet.engine.solve({ text: endless, options: { timeout: 0 } }, controls));
        const answers = [(await Valet.engine.solve({ text: lot })).text, (await solve(lot)).text, ended.length];
        stop.abort();
        return answers;
      },
      { endless, lot },
    );
    expect(outcome).toEqual([lotAnswer, lotAnswer, 0]);
  });
}

test("a paused search outlasts other jobs, and goes on where it was", async ({ page }) => {
  await open(page, 2);
  const { before, after, result } = await page.evaluate(
    async ({ endless, lot }) => {
      const stop = new AbortController();
      let heard;
      const report = () =>
        new Promise((resolve) => {
          heard = resolve;
        });
      const controls = { signal: stop.signal, onProgress: (progress) => progress.best && heard(progress) };
      const result = Valet.engine.solve({ text: endless, options: { timeout: 0 } }, controls);
      const before = await report();
      Valet.engine.pause(true, stop.signal);
      await Valet.engine.solve({ text: lot });
      Valet.engine.pause(false, stop.signal);
      const after = await report();
      Valet.engine.pause(true, stop.signal);
      stop.abort();
      return { before, after, result: await result };
    },
    { endless, lot },
  );
  expect(after.elapsed).toBeGreaterThan(before.elapsed);
  expect(result.steps).toBeLessThanOrEqual(after.best.steps);
});

test("a batch on three cores gives what it does on one, and reports in order", async ({ page }) => {
  const text = `${eight}\n`.repeat(300).concat(`${shuffledTiles(5)}\n1 2 3 4 5 6 7 7 x\n${eight}\n`.repeat(6));
  const runs = [];
  for (const cores of [1, 3]) {
    await open(page, cores);
    const { results, indices } = await page.evaluate(async (text) => {
      const indices = [];
      const onProgress = ({ index }) => indices.push(index);
      return { results: await solveAll(text, { work: 4e7, timeout: 0, onProgress }), indices };
    }, text);
    expect(indices).toEqual(indices.toSorted((a, b) => a - b));
    expect(indices).toContain(300);
    expect((await busyWorkers(page)) > 1).toBe(cores > 1);
    runs.push(results);
  }
  expect(runs[0]).toHaveLength(318);
  expect(runs[1]).toEqual(runs[0]);
});

test("a set is the command's, repeats and all", async ({ page }) => {
  await open(page, 3);
  const generate = (recipe) =>
    page.evaluate(async (recipe) => {
      const texts = [];
      const { error } = await Valet.engine.generate(recipe, {}, { onResults: (more) => texts.push(...more) });
      return { text: texts.join("\n"), count: texts.length, error };
    }, recipe);
  const command = (flags) =>
    execFileSync("go", ["run", "./cmd/valet", "generate", ...flags.split(" ")], { cwd: root, encoding: "utf8" });

  const rising = await generate({ slides: 8, lastSlides: 18, count: 8, seed: 5 });
  expect(rising.text).toBe(command("--slides 8-18 --count 8 --seed 5"));
  expect(await busyWorkers(page)).toBeGreaterThan(1);
  const few = { puzzle: "tiles", width: 2, height: 2, seed: 5 };
  expect((await generate({ ...few, count: 10 })).text).toBe(command("--puzzle tiles --size 2x2 --count 10 --seed 5"));
  const { count, error } = await generate({ ...few, count: 20 });
  expect(error.message).toBe(`Only ${count} different puzzles of this kind were found.`);
});

test("of two searches that outgrow the memory, the younger waits, and answers as it would alone", async ({ page }) => {
  await open(page, 2);
  await page.evaluate((text) => {
    const options = { memory: "16MiB", timeout: 0 };
    const stop = new AbortController();
    const younger = () => Valet.engine.solve({ text, options: { ...options, work: 3e8 } });
    const older = Valet.engine.solve({ text, options }, { signal: stop.signal });
    const crowded = younger();
    globalThis.finish = async () => {
      stop.abort();
      return [await older, await crowded, await younger()];
    };
  }, hardFifteen);
  await expect.poll(() => page.evaluate(() => workers.map(({ ended }) => ended))).toEqual([false, true]);
  const [older, crowded, alone] = await page.evaluate(() => finish());
  expect([older.limit, crowded.limit]).toEqual(["stopped", "work"]);
  expect(crowded).toEqual(alone);
});
