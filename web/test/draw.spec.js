import { expect, LOT, TILES, test } from "./page.js";

const rows = (...lines) => `${lines.join("\n")}\n`;

test("a lot is drawn with each tool, and the text follows", async ({ page, user }) => {
  await user.text.fill(LOT);
  await user.choose("Draw");
  await expect(user.caption).toContainText("Solvable in 2 slides");
  await user.press("Clear");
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
  await user.tap([1, -1]);
  await expect(user.caption).toContainText("Solvable in 1 slide");
  await user.choose("Erase");
  await user.tap([3, 1]);
  await user.press("Wider");
  await user.press("Shorter");
  await user.choose("Target");
  await user.tap([0, 4]);
  const drawn = rows("********", "*....B.*", "*AAA.B.*", "*....*.*", "*****^**");
  await expect(user.text).toHaveValue(drawn);
  await expect(page.getByLabel("Target car")).toHaveValue("B");

  for (let edits = 0; edits < 10; edits++) await page.keyboard.press("Control+z");
  await expect(user.text).toHaveValue(LOT);
  await user.press("Redo");
  await expect(user.board.locator(".piece")).toHaveCount(1);
});

test("a stroke stops at a car, a renamed target is kept, and undoing never draws on a game", async ({ page, user }) => {
  await user.text.fill("car,orientation,col,row,length\nX,H,1,3,2\nAB,V,4,1,2\nC,V,6,5,2");
  await user.drag([0, 3], [3, 3]);
  await user.text.fill("car,orientation,col,row,length\nX,H,1,3,2\nAB,V,5,1,2\nC,V,6,5,2");
  await user.choose("Draw");
  await user.drag([0, 1], [0, 4]);
  await expect(user.text).toHaveValue(/^\*\.(\w)\1\1(?!\1)\w\.\*$/m);
  await user.press("Undo");
  await user.choose("Target");
  await user.tap([0, 4]);
  await expect(user.caption).toContainText("Solvable in 1 slide");

  await user.press("Undo");
  await user.press("Undo");
  await expect(page.getByRole("radio", { name: "Play" })).toBeChecked();
  await user.expectAt("AB", 3.5, 3);
});

test("the keyboard draws, and the rest of the text is left alone", async ({ page, user }) => {
  await user.text.fill(`My lots\n${LOT}\n${TILES}`);
  await user.choose("Draw");
  await user.board.focus();
  for (const key of ["ArrowDown", "Space", "ArrowRight", "Space", "ArrowDown", "Delete"])
    await page.keyboard.press(key);
  const lot = rows("*******", "*AAAC.^", "*DD.C.*", "*...C.*", "*.....*", "*******");
  await expect(user.text).toHaveValue(`My lots\n${lot}\n${TILES}`);
});

test("tiles are arranged by swapping", async ({ user }) => {
  await user.text.fill(TILES);
  await user.choose("Arrange");
  await user.drag([0, 0], [1, 1]);
  await expect(user.caption).toContainText("Not solvable");
  await user.tap([0, 1]);
  await user.tap([0, 2]);
  await expect(user.text).toHaveValue("5 3 2\n4 1 6\nx 7 8\n");
  await expect(user.caption).toContainText("Solvable in");
});
