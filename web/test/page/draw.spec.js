import { expect, LOT, TILES, test } from "../support/page.js";

const rows = (...lines) => `${lines.join("\n")}\n`;

test("a lot is drawn with each tool, and the text follows", async ({ page, user }) => {
  await user.text.fill(LOT);
  await user.press("Draw");
  await expect(user.caption).toContainText("Solvable in 2 moves");
  await user.press("Clear the board");
  await user.drag([0, 4], [1, 4]);
  await user.drag([3, 2], [3, 0]);
  await user.drag([0, 0], [1, 0]);
  await expect(user.text).toHaveValue(rows("*******", "*....B*", "*AAA.B^", "*.....*", "*CCC..*", "*******"));

  await user.drag([2, 1], [0, 1]);
  await expect(page.locator("#toast")).not.toBeEmpty();
  await user.choose("Wall");
  await user.tap([2, 4]);
  await expect(user.caption).toContainText("Not solvable");
  await user.choose("Exit");
  await user.tap([1, 0]);
  await expect(user.caption).toContainText("Solvable in 1 move");
  await user.choose("Erase");
  await user.tap([3, 1]);
  await user.press("Wider");
  await user.press("Shorter");
  await user.choose("Target");
  await user.tap([0, 4]);
  const drawn = rows("********", "*....A.*", "*BBB.A.*", "*....*.*", "*****^**");
  await expect(user.text).toHaveValue(drawn);
  await expect(page.getByLabel("Target car")).toHaveValue("");

  for (let edits = 0; edits < 10; edits++) await page.keyboard.press("Control+z");
  await expect(user.text).toHaveValue(LOT);
  await user.press("Redo");
  await expect(user.board.locator(".piece")).toHaveCount(1);
});

test("a stroke stops at a car, a table is drawn on, and an edit costs no game and no other puzzle", async ({
  page,
  user,
}) => {
  await user.text.fill("car,orientation,col,row,length\nX,H,1,3,2\nAB,V,4,1,2\nC,V,6,5,2");
  await user.drag([0, 3], [3, 3]);
  await user.text.fill("car,orientation,col,row,length\nX,H,1,3,2\nAB,V,5,1,2\nC,V,6,5,2");
  await user.press("Draw");
  await user.drag([0, 1], [0, 4]);
  await expect(user.text).toHaveValue(/^\*\.(\w)\1\1(?!\1)\w\.\*$/m);
  await user.press("Undo");
  await user.choose("Target");
  await user.tap([0, 4]);
  await expect(user.caption).toContainText("Solvable in 1 move");

  await user.press("Undo");
  await user.press("Undo");
  await user.expectAt("AB", 3.5, 3);

  await user.text.fill(`${LOT}\n${LOT}`);
  await user.press("Draw");
  await user.choose("Target");
  await user.tap([2, 0]);
  const results = await page.evaluate((text) => solveAll(text), await user.text.inputValue());
  expect(results.map(({ status }) => status)).toEqual(["unsolvable", "solved"]);
  await expect(user.text).toHaveValue(rows("*******", "*BBBC.*", "*...C.*", "*AA.C.^", "*.....*", "*******", "") + LOT);

  await user.text.fill(LOT);
  await user.press("Draw");
  await user.choose("Wall");
  await user.tap([3, 0]);
  await user.choose("Car");
  await user.drag([3, 0], [3, 2]);
  await expect(user.toast).toHaveText(/^Drag across/);
  await user.press("Narrower");
  await user.press("Narrower");
  await expect(user.toast).toHaveText("That left no room for car C. Undo brings it back.");
  await user.press("Narrower");
  await expect(user.toast).toHaveText("The target would not fit.");
});

test("the keyboard draws and keeps the focus, and the rest of the text is left alone", async ({ page, user }) => {
  await user.text.fill(`My lots\n${LOT}\n${TILES}`);
  await user.press("Draw");
  await user.board.focus();
  for (const key of ["ArrowDown", "Space", "ArrowRight", "Space", "ArrowDown", "Delete"])
    await page.keyboard.press(key);
  const lot = rows("*******", "*AAAC.^", "*DD.C.*", "*...C.*", "*.....*", "*******");
  await expect(user.text).toHaveValue(`My lots\n${lot}\n${TILES}`);

  await user.choose("Exit");
  await user.board.focus();
  for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await expect(user.text).toHaveValue(/^\^AAA/m);
  await user.tap([0, 0]);
  await expect(user.text, "a corner has another side").toHaveValue(/^My lots\n\*\^\*+\n/);
  await user.button("Done").press("Enter");
  await expect(user.button("Solve")).toBeFocused();
});

test("tiles are arranged by swapping", async ({ user }) => {
  await user.text.fill(TILES);
  await user.press("Arrange");
  await user.drag([0, 0], [1, 1]);
  await expect(user.caption).toContainText("Not solvable");
  await user.tap([0, 1]);
  await user.tap([0, 2]);
  await expect(user.text).toHaveValue("5 3 2\n4 1 6\nx 7 8\n");
  await expect(user.caption).toContainText("Solvable in");

  await user.tap([2, 2]);
  await user.drag([0, 0], [0, 1]);
  await expect(user.text, "a drag swaps its own pair, whatever was tapped before").toHaveValue("3 5 2\n4 1 6\nx 7 8\n");
});

test("tiles are entered by a size and a tap for each, and keep their goal", async ({ page, user }) => {
  await user.text.fill(TILES);
  await page.getByLabel("Goal", { exact: true }).selectOption("snail");
  await user.press("Arrange");
  await user.press("Shorter");
  const shown = user.board.locator(".piece:visible");
  await expect(shown).toHaveCount(0);
  await user.tap([0, 0]);
  await user.tap([1, 2]);
  await user.tap([1, 1]);
  await user.press("Undo");
  await expect(user.caption).toContainText("Where is 3?");
  await user.tap([1, 2]);
  await expect(shown, "a tap on a number takes it back").toHaveText(["1"]);
  for (const col of [1, 2]) await user.tap([0, col]);
  for (const col of [1, 0]) await user.tap([1, col]);
  await expect(user.text).toHaveValue("1 2 3\n5 4 x\n");
  await expect(user.caption, "the snail is 1 2 3/x 5 4").toContainText("Solvable in 2 moves");

  await user.press("Clear, then tap 1, 2, 3…");
  await user.board.focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#announcer")).toHaveText("Row 1, column 2: empty");
  await page.keyboard.press("Space");
  await user.press("Done");
  await expect(user.text).toHaveValue("2 1 3\n5 4 x\n");
  await expect(user.toast).toContainText("4 tiles that you had not placed");
});
