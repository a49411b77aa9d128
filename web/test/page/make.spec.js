import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, LOT, TILES, test } from "../support/page.js";

test.beforeEach(({ user }) => user.choose("Make"));

test("lots are made to order, tiles are shuffled and printed, and the impossible is refused", async ({
  page,
  user,
}) => {
  await user.press("Easy");
  await page.getByLabel("Columns").fill("7");
  await page.getByLabel("Walls").fill("1");
  await user.press("Generate");
  await expect(user.format).toHaveText("Framed lot, 7 × 6");
  await expect(user.caption).toHaveText("Solvable in 6 moves.");

  await page.getByLabel("Columns").fill("5000");
  await user.press("Generate");
  await expect(page.locator("#recipe-error")).toBeVisible();
  await page.getByLabel("Columns").fill("6");
  await page.getByRole("spinbutton", { name: "Moves" }).fill("5000");
  await user.press("Generate");
  await expect(page.locator("#recipe-error")).toContainText(/\d moves, not/);
  await expect(user.format).toHaveText("Framed lot, 7 × 6");

  // The goal of the board on show has nothing to do with a new one.
  await user.text.fill(TILES);
  await page.getByLabel("Goal", { exact: true }).selectOption("My own…");
  await user.choose("Tiles");
  await page.getByLabel("Rows", { exact: true }).fill("2");
  await user.press("Generate");
  await expect(user.format).toHaveText("Tile grid, 4 × 2");
  await expect(user.caption).toContainText("Solvable in");

  await page.evaluate(() => Object.assign(window, { print() {} }));
  await user.press("Print cards");
  await expect(page.locator(".card svg")).toHaveCount(1);
  await page.getByLabel("Goal", { exact: true }).selectOption("Snail");
  await user.press("Print cards");
  await expect(page.locator(".card .goal .home"), "a card shows a goal that is not the usual one").toHaveCount(7);
});

test("a rising set prints six to a page, with its answers after, on A4 and on Letter", async ({ page, user }) => {
  await page.getByLabel("How many").fill("7");
  await page.getByRole("spinbutton", { name: "Moves" }).fill("3");
  await page.getByLabel("Rising to").fill("9");
  await page.getByLabel("plastic box").check();
  await user.press("Generate");
  await expect(page.locator("#count")).toHaveText("of 7");

  await page.evaluate(() => Object.assign(window, { print() {} }));
  await user.press("Print cards");
  const headings = [3, 4, 5, 6, 7, 8, 9].map((moves, i) => `${i + 1}${moves} moves`);
  await expect(page.locator(".card h3")).toHaveText(headings);
  await expect(page.locator(".solution").last().locator("p span")).toHaveCount(9);
  for (const format of ["A4", "Letter"]) {
    for (const side of ["0", "1in"]) {
      const pdf = await page.pdf({ format, margin: { top: side, right: side, bottom: side, left: side } });
      expect(String(pdf).match(/\/Type \/Page\b/g), `${format} with margins of ${side}`).toHaveLength(3);
    }
  }
});

test("the position saves as PNG and SVG, and the answer plays in an img", async ({ page, user }, info) => {
  await user.text.fill(LOT);
  const png = readFileSync(await user.download("PNG"));
  expect([String(png.subarray(1, 4)), png.readUInt32BE(16)]).toEqual(["PNG", 1200]);
  const still = readFileSync(await user.download("SVG"), "utf8");
  expect(still).toContain('fill="rgb(229, 50, 45)"');
  expect(still).not.toMatch(/class=|var\(|file:|@keyframes/);

  const film = await user.download("Animated answer");
  expect(readFileSync(film, "utf8")).not.toContain("<script");
  await page.goto(pathToFileURL(info.outputPath()).href);
  await page.setContent('<img src="answer.svg" alt="">');
  const first = await page.locator("img").screenshot();
  await expect.poll(async () => first.equals(await page.locator("img").screenshot())).toBe(false);
});
