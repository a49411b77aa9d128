import { expect, reversedTiles, test } from "./page.js";

/** Pastes without typing, which Playwright does slowly for long text. */
const paste = (user, text) =>
  user.text.evaluate((box, value) => {
    box.value = value;
    box.dispatchEvent(new Event("input"));
  }, text);

test("the largest lot is drawn, magnified and solved", async ({ user }) => {
  const lane = (r) => (r === 64 ? `*AA${".".repeat(126)}^` : `*${".".repeat(128)}*`);
  await paste(user, ["*".repeat(130), ...Array.from({ length: 128 }, (_, r) => lane(r)), "*".repeat(130)].join("\n"));
  const width = async () => (await user.piece("A").boundingBox()).width;
  const small = await width();
  await user.press("Zoom in");
  expect(await width()).toBeGreaterThan(1.8 * small);
  await user.press("Solve");
  await expect(user.moves).toContainText("Car A right 127");
});

test("an answer of tens of thousands of moves is listed and scrubbed", async ({ page, user }) => {
  await user.solve(reversedTiles(31));
  await expect(user.answer).toContainText(/\d\d,\d{3} moves/);
  await user.press("Stop");
  await expect(user.answer).toContainText("Not proven shortest");
  await page.getByRole("slider").press("End");
  await expect(user.board.locator(".home")).toHaveCount(960);
  await expect(user.moves.getByRole("option", { selected: true })).toBeInViewport();
  expect(await user.moves.getByRole("option").count()).toBeLessThan(50);
});

test("ten thousand robots cross a floor a billion cells wide", async ({ page, user }) => {
  const robots = Array.from({ length: 10_000 }, (_, i) => `${i * 99_991 + 1} ${((i * 7919) % 10_000) * 1000 + 1} N`);
  const orders = Array.from({ length: 20_000 }, (_, i) => `${(i % 10_000) + 1} F 499000000`);
  await paste(user, ["1000000000 1000000000", "10000 20000", ...robots, ...orders].join("\n"));
  await user.press("Solve");
  await expect(user.answer).toContainText("Crash");
  await page.getByRole("slider").press("End");
  await expect(user.board.locator(".burst")).toBeInViewport();
  expect(await user.board.locator("*").count()).toBeLessThan(1000);
});
