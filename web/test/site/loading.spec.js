// The page before its solver has arrived, and when it never does.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../support/fixtures.js";
import { expect, TILES, test, visitor } from "../support/page.js";

const SOLVER = /valet\.\w+\.js$/;

test("the opening lot is drawn at once, and a paste and Solve wait for the solver", async ({ page, site }) => {
  const held = [];
  await page.route(SOLVER, (route) => held.push(route));
  await page.goto(site.http, { waitUntil: "domcontentloaded" });
  const user = visitor(page);
  const places = () =>
    user.board.locator(".piece").evaluateAll((all) => all.map((car) => car.textContent + car.style.transform));
  await expect(user.piece("A")).toBeVisible();
  const early = await places();

  await user.paste(TILES);
  await user.press("Solve");
  await expect.poll(() => held.length).toBeGreaterThan(4);
  for (const route of held.splice(0, 3)) await route.continue();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "3");
  await page.unroute(SOLVER);
  for (const route of held) await route.continue().catch(() => {});
  await expect(user.answer).toContainText("2 moves");

  await user.choose("Car park");
  await expect(user.piece("A")).toBeVisible();
  expect(await places()).toEqual(early);
});

test("a failed download says so, and keeps what was pasted", async ({ page, site, faults }) => {
  faults.allow(/ERR_FAILED|Valet is not defined/);
  await page.route(SOLVER, (route) => route.abort());
  await page.goto(site.http);
  await expect(page.getByRole("alert")).toHaveText(/could not be downloaded/);
  const user = visitor(page);
  await user.paste(TILES);
  await page.unroute(SOLVER);
  await page.reload();
  await expect(user.format).toHaveText("Tile grid, 3 × 3");
});

test("a page whose solver was not built says what to do", async ({ page, faults }, info) => {
  faults.allow(/ERR_FILE_NOT_FOUND/);
  for (const part of ["index.html", "css", "js"])
    cpSync(join(root, "web", part), info.outputPath(part), { recursive: true });
  await page.goto(pathToFileURL(info.outputPath("index.html")).href);
  await expect(page.getByRole("alert")).toContainText("Run ./build.sh");
});
