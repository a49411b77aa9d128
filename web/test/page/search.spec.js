import { expect, LOT, reversedTiles, test } from "../support/page.js";

test("a lot with no way out shows its blockers, and a miscopied tray its likely fault", async ({ user }) => {
  await user.solve("*******\n*AA.BB^\n*C....*\n*C.DD.*\n*******");
  await expect(user.answer).toContainText("No way out");
  await expect(user.answer).toContainText(/B .*lane/);
  await expect(user.board.locator(".blocker")).toHaveText(["B"]);
  await expect(user.board.locator(".dimmed")).toHaveText(["C", "D"]);
  await user.button("Mend").press("Enter");
  await expect(user.button("Done")).toBeFocused();

  await user.solve("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14 x");
  await expect(user.answer).toContainText("two tiles are probably swapped");
});

test("the best answer plays while the search goes on, and nothing drops it", async ({ page, user }) => {
  await page.evaluate(() => {
    const { solve } = Valet.engine;
    globalThis.searches = 0;
    Valet.engine.solve = (...args) => ++globalThis.searches && solve(...args);
  });
  await user.text.fill(reversedTiles(7));
  await user.choose("Shortest");
  await user.press("Solve");
  await expect(user.answer).toContainText("Best so far");
  await expect(user.answer).toContainText(/At least [1-9]\d+\s*Best \d+/);
  await user.press("Stop");
  await expect(user.answer).toContainText("Not proven shortest");
  const length = async () => Number.parseInt(await user.answer.getByRole("heading").textContent(), 10);
  const kept = await length();

  await user.press("Keep searching");
  await user.press("Stop");
  await user.press("Restart");
  await user.press("Solve");
  await user.text.press("ControlOrMeta+End");
  await user.text.press("Enter");
  expect(await length()).toBeLessThanOrEqual(kept);
  expect(await page.evaluate(() => searches), "the one search was suspended, not begun again").toBe(1);
  expect(await page.evaluate((lot) => solve(lot), LOT), "a call does not wait behind it").toMatchObject({ steps: 4 });

  await page.reload();
  await expect(user.answer).toContainText("Not proven shortest");
  expect(await length()).toBeLessThanOrEqual(kept);
  await user.slider.press("End");
  await expect(user.board.locator(".home")).toHaveCount(48);
});

test("a shorter answer is offered, and until it is taken all parts show the longer", async ({ page, user }) => {
  // The real search is too quick to catch, so it is held back behind a detour.
  await user.interpose(async (solve, { onProgress }) => {
    const result = await solve();
    const moves = [{ piece: "B", dir: "e", count: 1 }, ...result.moves];
    onProgress({
      lowerBound: 1,
      best: {
        ...result,
        moves,
        why: undefined,
        stages: undefined,
        text: `Be\n${result.text}`,
        slides: 3,
        optimal: false,
      },
    });
    await new Promise((resolve) => addEventListener("release", resolve));
    return result;
  });
  await user.solve(LOT);
  await user.moves.getByRole("option", { name: "Car B right 1" }).click();
  await page.evaluate(() => dispatchEvent(new Event("release")));
  await expect(user.answer).toContainText(/3 moves\s*Not proven shortest/);
  await expect(user.caption).toContainText("2 of 3");
  await user.press("Copy answer");
  expect(await user.copied()).toMatch(/^Be/);
  await user.press("Switch to 2 moves");
  await expect(user.answer).toContainText(/2 moves\s*Proven shortest/);
  await expect(user.caption).toContainText("1 of 2");
});
