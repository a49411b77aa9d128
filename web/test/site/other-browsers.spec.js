// The main paths through the page, in the two engines that the other tests do not use.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { root } from "../support/fixtures.js";
import { host } from "../support/host.js";
import { otherBrowsers } from "../support/other-browsers.js";
import { LOT, piecePlaces, ROBOTS, TILES } from "../support/page.js";

/** Runs in the page. Firefox drops the data given to a ClipboardEvent, so this is a plain event. */
function paste(text, png) {
  const clipboardData = new DataTransfer();
  if (text) clipboardData.setData("text/plain", text);
  if (png) {
    const bytes = Uint8Array.from(atob(png), (c) => c.charCodeAt(0));
    clipboardData.items.add(new File([bytes], "shot.png", { type: "image/png" }));
  }
  document.body.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
}

async function tour(browser, hosted) {
  const shown = (id) => expect.poll(() => browser.run((id) => document.getElementById(id).textContent, id));
  const press = () => browser.run(() => document.getElementById("main-action").click());
  const lot = () => browser.run(piecePlaces);
  const ready = () => expect.poll(() => browser.run(() => document.getElementById("loading").hidden)).toBe(true);

  await browser.open(pathToFileURL(join(root, "web/index.html")).href);
  await ready();
  expect(await browser.run(() => document.querySelector(".too-old").offsetHeight)).toBe(0);
  const [shot, opening] = [await browser.screenshot(), await lot()];

  for (const [text, answer] of [
    [LOT, /2 moves/],
    [TILES, /2 moves/],
    [ROBOTS, /[Cc]rash/],
  ]) {
    await browser.run(paste, text, "");
    await press();
    await shown("answer").toMatch(answer);
    // Without a mouse, an answer waits for each press.
    await expect(async () => {
      const [finished, playing] = await browser.run(() => {
        const { value, max } = document.getElementById("scrub");
        return [value === max, document.getElementById("right-action").title === "Pause"];
      });
      if (!finished && !playing) await press();
      expect(finished).toBe(true);
    }).toPass({ intervals: [200] });
  }

  await browser.run(paste, "", shot);
  await shown("caption").toContain("Is this your board?");
  expect(await lot()).toEqual(opening);

  await browser.open(`${hosted}#v1/-----/-BB.~/-AA.-/-----&target=B&metric=steps`);
  await ready();
  await press();
  await shown("answer").toMatch(/2 steps/);
  expect(await browser.run(() => location.hash)).toContain("metric=steps");
}

for (const [name, { installed, start }] of Object.entries(otherBrowsers)) {
  test(`${name}: each puzzle is pasted, solved and played; a picture is read; a link opens`, async () => {
    if (!installed) console.warn(`Skipped: ${name} is not installed.`);
    test.skip(!installed);
    test.slow();
    const [server, browser] = await Promise.all([host(join(root, "dist")), start(test.info().outputPath("home"))]);
    await tour(browser, server.url).finally(() => Promise.all([browser.close(), server.close()]));
  });
}
