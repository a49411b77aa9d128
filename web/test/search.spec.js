import { expect, LOT, reversedTiles, test } from "./page.js";

test("a lot with no way out shows its blockers and dims the rest", async ({ user }) => {
  await user.solve("*******\n*AA.BB^\n*C....*\n*C.DD.*\n*******");
  await expect(user.answer).toContainText("No way out");
  await expect(user.answer).toContainText(/B .*lane/);
  await expect(user.board.locator(".blocker")).toHaveText(["B"]);
  await expect(user.board.locator(".dimmed")).toHaveText(["C", "D"]);
});

test("the best answer plays while the search goes on, and Stop keeps it", async ({ page, user }) => {
  await user.solve(reversedTiles(7));
  await expect(user.answer).toContainText("Best so far");
  await expect(page.locator("#closing")).toBeVisible();
  await expect(user.answer).toContainText(/At least [1-9]\d+\s*Best \d+/);
  await page.getByLabel("Speed").selectOption("4");
  await user.press("Play");
  await expect(user.counter).toHaveText(/^([3-9]|\d\d+) \//);

  await user.press("Stop");
  await expect(user.answer).toContainText("Not proven shortest");
  const length = async () => Number.parseInt(await user.answer.getByRole("heading").textContent(), 10);
  const kept = await length();
  await user.press("Keep searching");
  await user.press("Stop");
  await expect(user.button("Solve")).toBeVisible();
  expect(await length()).toBeLessThanOrEqual(kept);

  await page.getByRole("slider").press("End");
  await expect(user.board.locator(".home")).toHaveCount(48);
});

test("a shorter answer is offered, not forced on someone watching a longer one", async ({ page, user }) => {
  // The real search is too quick to catch, so it is held back behind a detour.
  await page.evaluate(() => {
    const { solve } = Valet.engine;
    Valet.engine.solve = async (spot, { onProgress }) => {
      const result = await solve(spot);
      const moves = [{ piece: "B", dir: "e", count: 1 }, ...result.moves];
      onProgress({ lowerBound: 1, best: { ...result, moves, slides: 3, optimal: false } });
      await new Promise((resolve) => addEventListener("release", resolve));
      return result;
    };
  });
  await user.solve(LOT);
  await user.press("Step forward");
  await page.evaluate(() => dispatchEvent(new Event("release")));
  await expect(user.answer).toContainText(/2 slides\s*Proven shortest/);
  await expect(user.counter).toHaveText("1 / 3");
  await user.press("Play the shorter answer");
  await expect(user.counter).toHaveText("2 / 2");
});
