import { expect, test } from "./page.js";

test("lots are made to order, tiles are shuffled, and the impossible is refused", async ({ page, user }) => {
  await page.getByText("New puzzle", { exact: true }).click();
  await user.press("Easy");
  await page.getByLabel("Columns").fill("7");
  await page.getByLabel("Walls").fill("1");
  await user.press("Generate");
  await expect(page.locator("#format")).toHaveText("Framed lot, 7 × 6");
  await user.press("Solve");
  await expect(user.answer).toContainText(/6 slides\s*Proven shortest/);

  await page.getByLabel("Columns").fill("5000");
  await user.press("Generate");
  await expect(page.locator("#recipe-error")).toBeVisible();
  await expect(page.locator("#format")).toHaveText("Framed lot, 7 × 6");

  await user.choose("Tiles");
  await page.getByLabel("Rows").fill("2");
  await user.press("Shuffle");
  await expect(page.locator("#format")).toHaveText("Tile grid, 4 × 2");
  await user.press("Solve");
  await expect(user.answer).toContainText("Proven shortest");
});
