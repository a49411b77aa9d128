import { expect, LOT, ROBOTS, test } from "./page.js";

test("an answer from elsewhere is played and judged", async ({ page, user }) => {
  const attempt = page.getByLabel("Your answer");
  const check = async (moves) => {
    await attempt.fill(moves);
    await user.press("Check");
  };
  await user.text.fill(LOT);
  await page.getByText("Check my answer").click();

  await check("Cs\nBe\nBe\nAe");
  await expect(user.answer).toContainText("Illegal move");
  expect(await attempt.evaluate((box) => box.selectionStart)).toBe("Cs\nBe\n".length);
  await expect(user.moves.getByRole("option").last()).toHaveText(/Car B right 1\s*illegal/);
  await expect(user.board.locator(".arrow.illegal")).toBeAttached();
  await user.expectAt("B", 2, 1.5);

  await check("Be Cs Ae Ae Ae");
  await expect(user.answer).toContainText("Not the shortest");
  await check("Cs Ae Ae Ae");
  await expect(user.answer).toHaveAttribute("data-tone", "good");
  await check("NO");
  await expect(user.answer).toContainText("Wrong");

  await user.text.fill(ROBOTS);
  await check("Robot 2 crashes into the wall");
  await expect(user.answer).toContainText("Correct");
});
