import { expect, LOT, reversedTiles, TILES, test } from "../support/page.js";

test("a game is dragged, undone, redone, won and restarted, and by the keys nudges one way are one slide", async ({
  page,
  user,
}) => {
  await user.text.fill(LOT);
  await user.drag([0, 0], [0, 3]);
  await user.expectAt("A", 0, 1);
  await user.drag([2, 0], [2, 4]);
  await user.expectAt("B", 2, 1.5);
  await expect(user.caption).toHaveText("1 move made. Fewest possible: 2.");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await user.press("Undo");
  await user.expectAt("B", 2, 0.5);
  const transition = () => user.piece("B").evaluate((car) => getComputedStyle(car).transitionDuration);
  expect(await transition()).not.toBe("0s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await transition(), "reduced motion moves pieces without animating them").toBe("0s");
  await user.press("Redo");
  await user.drag([1, 3], [2, 3]);
  await user.drag([0, 0], [0, 2]);
  await expect(user.caption).toHaveText("Solved in 3 moves! Fewest possible: 2.");
  await expect(page.locator("#confetti i").first()).toBeAttached();
  await user.press("Restart");
  await user.expectAt("A", 0, 1);
  await user.expectAt("C", 1, 3);

  await user.board.press("c");
  await expect(page.locator("#announcer")).toHaveText("Car C, row 1, column 4, can go down 1");
  for (const key of ["ArrowDown", "a", "ArrowRight", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(user.caption).toContainText("Solved in 2 moves! Perfect");

  await user.text.fill(TILES);
  await user.board.press("ArrowLeft");
  await user.expectAt("7", 2, 0);
  await user.press("Restart");
  await user.tap([2, 2]);
  await expect(user.caption).toContainText("Solved in 2 moves!");
});

test("Hint and Solve go on from the present position, and to take over is not perfect", async ({ user }) => {
  await user.text.fill(LOT);
  await user.press("Just the move");
  await expect(user.caption).toContainText("Car C down 1 2 to go");
  await expect(user.board.locator(".hinted")).toHaveText("C");
  await user.press("Move it");
  await user.expectAt("C", 2, 3);
  for (const said of ["The aim", "Move A", "Car A right 3 1 to go"]) {
    await user.board.press("?");
    await expect(user.caption).toContainText(said);
  }
  await user.press("Solve");
  await expect(user.moves.getByRole("option")).toHaveText(["Start", /Car C down 1/, /Car A right 3/]);
  await expect(user.caption).toContainText("2 of 2");

  await user.press("Restart");
  await user.drag([1, 3], [2, 3]);
  await user.press("Solve");
  await expect(user.moves.getByRole("option")).toHaveText(["Start", /Car A right 3/]);

  await user.press("Restart");
  await user.press("Solve");
  await user.moves.getByRole("option", { name: "Car C down 1" }).click();
  await user.drag([0, 0], [0, 3]);
  await expect(user.caption).toHaveText("Solved in 2 moves. With help. Fewest possible: 2.");
});

test("an answer that arrives during a drag does not play under the finger", async ({ page, user }) => {
  await user.interpose((solve) =>
    new Promise((grabbed) => document.getElementById("board").addEventListener("pointerdown", grabbed)).then(solve),
  );
  await user.solve(LOT);
  await user.piece("B").hover();
  await page.mouse.down();
  await expect(user.answer).toContainText("2 moves");
  await expect(user.button("Watch")).toBeVisible();
  await expect(user.slider).toHaveValue("0");
});

test("hints on a large tray count down", async ({ user }) => {
  await user.text.fill(reversedTiles(9));
  const hint = async () => {
    await user.press("Hint");
    await expect(user.caption).toContainText("to go");
    const [, way, left] = /(\w+) ([\d,]+) to go/.exec(await user.caption.textContent());
    return { key: `Arrow${way[0].toUpperCase()}${way.slice(1)}`, left: Number(left.replace(",", "")) };
  };
  const first = await hint();
  await user.board.press(first.key);
  expect((await hint()).left).toBe(first.left - 1);
});
