import { expect, PHONE, test } from "../support/page.js";

const KLOTSKI = "BAAC\nBAAC\nDEEF\nDGHF\nI..J\n";
/** A reaches its goal in one move of four steps, round two corners. */
const BEND = "A.B\nC.B\nC..\nGoal\n...\n...\n..A\n";

test("a block is led round corners as one move, by pointer or keys", async ({ page, user }) => {
  await user.text.fill(BEND);
  await user.drag([0, 0], [2, 1]);
  await user.expectAt("A", 2, 1);
  await expect(user.caption).toContainText("1 move made");
  await user.press("Undo");
  await user.expectAt("A", 0, 0);
  await user.drag([0, 0], [0, 2]);
  await user.expectAt("A", 0, 1);
  await user.board.focus();
  for (const key of ["a", "Shift+ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(user.caption).toContainText("Solved in 1 move! Perfect");

  await user.check("Ae Cn As As Ae");
  await expect(user.answer).toContainText("Right, in 3 moves (5 steps), which is 2 more than the shortest");
  await user.slider.press("End");
  await expect(user.caption).toContainText("after 3 moves");
});

test("a tray and its goal are drawn, and shared", async ({ page, user }) => {
  await user.text.fill(KLOTSKI);
  await user.press("Draw");
  await page.locator("#clear-all").click();
  await user.drag([4, 0], [3, 0]);
  await user.tap([2, 3]);
  await expect(user.text).toHaveValue(".AA.\n.AA.\n...C\nB...\nB...\n");
  await user.choose("Goal");
  await user.drag([2, 3], [0, 0]);
  await user.tap([0, 1]);
  await user.press("Narrower");
  await expect(user.text).toHaveValue(".AA\n.AA\n..C\nB..\nB..\nGoal\nC..\n...\n...\n...\n...\n");
  await expect(user.caption).toContainText("Solvable in 1 move");
  await expect(page).toHaveURL(/#v1\/\.AA\/.*\/Goal\/C\.\.\//);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("hints give reasons, and Klotski is followed to its end", async ({ site, user }) => {
    await user.open(`${site.file}#v1/BAAC/BAAC/DEEF/DGHF/I..J`);
    for (const name of ["Hint", "Which block?", "Which way?"]) await user.press(name);
    await expect(user.caption).toHaveText(/Block G down 1 81 to go\s*Makes room for D to go right\./);
    await user.press("Solve");
    await expect(user.answer).toContainText("81 moves");
    await user.moves
      .getByRole("option", { name: /Block J left 1/ })
      .first()
      .click();
    await expect(user.caption).toContainText("3 of 81");
    await user.slider.press("End");
    await expect(user.caption).toContainText("Solved in 81 moves");
  });
});
