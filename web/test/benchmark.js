// Times the built page in Chromium. It is not a test.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/browser.js";
import { host } from "./support/host.js";
import { lot } from "./support/samples.js";

const usage = `Usage: node web/test/benchmark.js [RUNS | hosted | FILE [OPTION=VALUE...]]
Alone, prints the time from opening the page to its first answer, and the same for a page that holds only valet.js.
Each is opened in a new browser, in turn, 9 times or RUNS.
With "hosted", prints when a first visit at 1.6 Mbit/s shows the lot, and when its solver is ready.
With a file, prints the time of solveAll on it from a cold start and again, such as: boards.txt metric=slides timeout=0`;

const PAGE = new URL("../index.html", import.meta.url).href;
const BARE_PAGE = new URL("../../docs/embed.html", import.meta.url).href;

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: -1 };

/** Runs a function in a page of a new browser that has had two seconds to start. */
async function inNewBrowser(use) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    await page.waitForTimeout(2000);
    return await use(page);
  } finally {
    await browser.close();
  }
}

const inColdPage = (address, work, argument) =>
  inNewBrowser((page) => page.goto(address).then(() => page.evaluate(work, argument)));

/** The times of the first frames that have the lot, and that have the solver. */
async function slowVisit(page, address) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate(async () => {
    const times = [];
    for (const selector of ["#board .piece", "#loading[hidden]"]) {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      times.push(Math.round(performance.now()));
    }
    return times;
  });
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

async function firstAnswer(board) {
  const result = await solve(board);
  if (result.status !== "solved") throw new Error(JSON.stringify(result));
  return Math.round(performance.now());
}

async function batch({ text, options }) {
  const began = performance.now();
  const results = await solveAll(text, options);
  const [took, sinceOpening] = [performance.now() - began, performance.now()].map(Math.round);
  await solveAll(text, options);
  const again = Math.round(performance.now() - sinceOpening);
  const counts = {};
  const lengths = [];
  for (const result of results) {
    const outcome = result.error?.message ?? (result.optimal ? "proven shortest" : result.status);
    counts[outcome] = (counts[outcome] ?? 0) + 1;
    if (result.status === "solved") lengths.push(result[result.metric]);
  }
  return {
    took,
    again,
    sinceOpening,
    counts,
    meanLength: lengths.reduce((sum, length) => sum + length, 0) / lengths.length,
  };
}

const [file, ...settings] = process.argv.slice(2);
if (file?.startsWith("-")) {
  console.log(usage);
} else if (file === "hosted") {
  const site = await host(fileURLToPath(new URL("../../dist", import.meta.url)), { "Content-Encoding": "gzip" });
  const visits = [];
  while (visits.length < 5) visits.push(await inNewBrowser((page) => slowVisit(page, site.url)));
  site.close();
  for (const [i, what] of ["the lot shows", "the solver is ready"].entries()) {
    const times = visits.map((visit) => visit[i]);
    console.log(`${what}: median ${median(times)} ms (${times.join(", ")})`);
  }
} else if (file && !Number(file)) {
  const options = Object.fromEntries(settings.map((setting) => setting.split("=")));
  const { took, again, sinceOpening, counts, meanLength } = await inColdPage(PAGE, batch, {
    text: readFileSync(file, "utf8"),
    options,
  });
  console.log(`solveAll: ${took} ms (${sinceOpening} ms from opening the page), and ${again} ms the second time`);
  for (const [outcome, count] of Object.entries(counts)) console.log(`${outcome}: ${count}`);
  if (meanLength) console.log(`mean length: ${meanLength.toFixed(1)}`);
} else {
  const [page, bare] = [[], []];
  while (page.length < Number(file ?? 9)) {
    page.push(await inColdPage(PAGE, firstAnswer, lot));
    bare.push(await inColdPage(BARE_PAGE, firstAnswer, lot));
  }
  console.log(`first answer: median ${median(page)} ms from opening the page (${page.join(", ")})`);
  console.log(`valet.js alone: median ${median(bare)} ms (${bare.join(", ")})`);
  console.log(`ratio: ${(median(page) / median(bare)).toFixed(2)}`);
}
