import { expect, LOT, ROBOTS, test } from "../support/page.js";

test("an answer from elsewhere is played and judged, and several get a verdict each", async ({ page, user }) => {
  const attempt = page.getByLabel("Your answer");
  await user.text.fill(LOT);

  await user.check("Cs\nBe\nBe\nAe");
  await expect(user.answer).toContainText("Illegal move");
  expect(await attempt.evaluate((box) => box.selectionStart)).toBe("Cs\nBe\n".length);
  await expect(user.moves.getByRole("option").last()).toHaveText(/Car B right 1\s*illegal/);
  await expect(user.board.locator(".arrow.illegal")).toBeAttached();
  await user.expectAt("B", 2, 1.5);
  await user.check("Ce");
  await expect(user.answer).toContainText("Car C moves only up and down.");
  await user.check("Cs Cs");
  await expect(user.answer).toContainText("Car C cannot go 1 cell down");

  await user.check("Be Cs Ae Ae Ae");
  await expect(user.answer).toContainText("Not the shortest");
  await user.check("Cs Ae Ae Ae");
  await expect(user.answer).toHaveAttribute("data-tone", "good");
  await expect(user.answer).toContainText(/Right, in .*2 moves/);
  await expect(user.answer).not.toContainText("slide");
  await user.check((await attempt.getAttribute("placeholder")).split(": ")[1]);
  await expect(user.answer, "the sample is an answer that can be read").toContainText("Correct");
  await user.check("Cs Aq? Ae");
  await expect(user.answer.getByRole("heading")).toHaveText("Unreadable");
  await user.check("NO");
  await expect(user.answer).toContainText("Wrong");
  await expect(user.moves.getByRole("option"), "the answer that refutes it").toHaveText(["Start", /Car C/, /Car A/]);
  await attempt.press("!");
  await expect(user.answer, "a verdict goes when its answer is edited").toBeHidden();

  await user.text.fill(ROBOTS);
  await user.check("Robot 2 crashes into the wall");
  await expect(user.answer).toContainText("Correct");

  const floor = ROBOTS.slice(2);
  await user.text.fill(`3\n${floor}${floor.replace("F 9", "F 1")}${floor}`);
  await user.check("Robot 2 crashes into the wall\nOK\nOK\nOK\n");
  await expect(page.locator("#marks")).toHaveText("2 of 3 right");
  await expect(page.locator("#verdicts > *")).toHaveText([
    /Case 1\s*Correct/,
    /Case 2\s*Correct/,
    /Case 3\s*Wrong/,
    /Line 4/,
  ]);
  await page.getByRole("button", { name: "Case 3" }).click();
  await expect(user.answer).toContainText("Wrong");
  await expect(user.board.locator(".burst")).toBeVisible();
});

test("a copied answer checks as right, for one of many puzzles and from any position", async ({ page, user }) => {
  const opening = await user.text.inputValue();
  async function expectCopyIsRight() {
    await user.press("Copy answer");
    await user.check(await user.copied());
    await expect(page.locator("#marks")).toHaveText("Correct");
    await user.press("Put the answer away");
  }
  await user.text.fill([...Array(4).fill(opening), LOT, ...Array(45).fill(opening)].join("\n"));
  await page.getByRole("spinbutton", { name: "Puzzle" }).fill("5");
  await page.keyboard.press("Enter");
  await user.press("Solve");
  await expectCopyIsRight();

  await user.slider.fill("1");
  await user.choose("One-cell steps");
  await expect(user.answer.getByRole("heading")).toHaveText("3 steps");
  await expectCopyIsRight();

  await user.press("Restart");
  await user.drag([2, 0], [2, 1]);
  await user.press("Solve");
  await expectCopyIsRight();
  await expect(page.getByLabel("Your answer")).toHaveValue(/^Be\nCs/);
});
