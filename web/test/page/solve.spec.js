import { expect, LOT, ROBOTS, TILES, test, visitor } from "../support/page.js";

test("each puzzle is pasted, solved and played back", async ({ page, site }) => {
  const user = visitor(page);
  await user.open(site.http);
  await expect(user.piece("A")).toBeVisible();

  await user.solve(LOT);
  await expect(user.answer).toContainText(/2 moves\s*Proven shortest/);
  await expect(user.moves.getByRole("option")).toHaveText(["Start", /Car C down 1/, /Car A right 3/]);
  await user.expectAt("C", 2, 3);
  await expect(user.piece("A")).not.toBeInViewport();

  await user.solve(TILES);
  await expect(user.moves.getByRole("option")).toHaveText(["Start", /Tiles 8 and 7 left/]);
  await user.expectAt("8", 2, 1);
  await expect(user.board.locator(".home")).toHaveCount(8);
  await expect(user.answer).toContainText("1 push in all.");

  await user.solve(ROBOTS);
  await expect(user.answer).toContainText("Robot 2 crashes into the wall");
  await expect(user.board.locator(".burst")).toBeVisible();
  await user.expectAt("1", 3, 2);
  await expect(user.board.locator(".trail")).toHaveCount(2);
  await expect(user.moves.getByRole("option", { selected: true })).toContainText("Robot 2 forward 9");
});

test("the player pauses, steps, scrubs, jumps and copies, and outlasts a solver that dies", async ({ page, user }) => {
  await user.interpose(() => Promise.reject(new Error("The solver stopped.")));
  await user.solve(LOT);
  await expect(user.notice).toContainText("The solver stopped.");
  await user.press("Solve");
  await expect(user.answer).toContainText("2 moves");
  await expect(user.notice).toBeHidden();

  await user.press("Fiendish");
  await user.press("Solve");
  await user.press("Pause");
  await expect(user.button("Watch")).toBeVisible();
  await expect(user.caption).toContainText(/\d of 30/);

  await user.solve(LOT);
  await user.moves.getByRole("option", { name: "Start" }).click();
  await user.expectAt("C", 1, 3);
  await user.press("Next move");
  await user.expectAt("C", 2, 3);
  await user.slider.fill("2");
  await expect(user.caption).toContainText("Solved in 2 moves. With help.");
  await user.press("Back");
  await user.expectAt("A", 0, 1);
  await user.moves.press("Home");
  await expect(user.caption).toContainText("Car C down 1 1 of 2");
  await page.getByLabel("Speed").selectOption("16");
  await user.press("Watch");
  await expect(user.slider).toHaveValue("2");

  await user.press("Copy answer");
  expect(await user.copied()).toBe("Cs\nAe\nAe\nAe");
  await user.choose("One-cell steps");
  await expect(user.answer.getByRole("heading")).toHaveText("4 steps");
});

test("every example is a puzzle", async ({ page, user }) => {
  let count = 0;
  for (const kind of ["Tiles", "Robots", "Blocks", "Car park"]) {
    await user.choose(kind);
    for (const example of await page.locator("#example-chips button").all()) {
      await example.dispatchEvent("click");
      await expect(example).toHaveAttribute("aria-current", "true");
      await expect(user.text).toHaveAttribute("aria-invalid", "false");
      count++;
    }
  }
  expect(count).toBeGreaterThan(8);
});
