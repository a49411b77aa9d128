// Whatever a person does, their work is there or one step back.
import { expect, LOT, TILES, test } from "../support/page.js";

const MINE = `My notes\n${LOT}\n${TILES}`;

test("nothing but a move changes a game: not a friend's link, Back, a reload, Draw, Target, Goal, Check or Play", async ({
  page,
  site,
  user,
}) => {
  const expectGame = () => expect(user.caption).toContainText("1 move made");
  await user.text.fill(MINE);
  await user.drag([1, 3], [2, 3]);
  await user.press("Draw");
  await user.press("Done");
  await expectGame();
  await page.getByLabel("Target car").fill("B");
  await page.getByLabel("Target car").fill("");
  await expectGame();

  await user.press("Next in the text");
  await user.tap([2, 1]);
  await page.getByLabel("Goal", { exact: true }).selectOption("Snail");
  await page.getByLabel("Goal", { exact: true }).selectOption("Usual");
  await expectGame();
  await user.press("Previous in the text");
  await user.expectAt("C", 2, 3);

  await user.check("Be");
  await user.press("Done");
  await expectGame();
  await user.choose("Play");
  await user.choose("Solver");
  await user.expectAt("C", 2, 3);

  await user.open(`${site.file}#v1/1+2/x+3`);
  await expect(user.text).toHaveValue("1 2\nx 3\n");
  await user.tap([0, 0]);
  await page.goBack();
  await user.press("Hint");
  await page.reload();
  await expect(user.text).toHaveValue(MINE);
  await user.expectAt("C", 2, 3);
  await page.goForward();
  await expect(user.text).toHaveValue("1 2\nx 3\n");
  await user.expectAt("1", 1, 0);
  await user.press("Undo");
  await expect(user.text).toHaveValue(MINE);
});

test("a reload keeps Undo, Redo, a pasted answer and broken text", async ({ page, site, user }) => {
  await user.text.fill(LOT);
  await page.getByText("Check my answer").click();
  await page.getByLabel("Your answer").fill("Cs Ae3");
  await user.press("Draw");
  await user.drag([3, 0], [3, 1]);
  await user.drag([3, 2], [3, 3]);
  await expect(page).toHaveURL(/DDEE/);
  // The reload is slow, so the address changes while it is under way.
  await page.route(site.file, (route) => setTimeout(() => route.continue(), 400), { times: 1 });
  const undoAndReload = () => [document.getElementById("undo").click(), setTimeout(() => location.reload())];
  await Promise.all([page.waitForEvent("load"), page.evaluate(undoAndReload)]);
  await expect(page.getByLabel("Your answer")).toHaveValue("Cs Ae3");
  await user.press("Redo");
  await expect(user.text).toHaveValue(/DDEE/);
  await user.press("Undo");
  await user.press("Undo");
  await expect(user.text).toHaveValue(LOT);

  await user.text.fill("***\n*A");
  await page.reload();
  await expect(user.text).toHaveValue("***\n*A");
});

test("Ctrl+Z in the text box and Undo in Arrange travel the one history", async ({ page, user }) => {
  await user.text.fill(TILES);
  await user.text.pressSequentially("# mine");
  await user.press("Fifteen");
  await user.text.press("ControlOrMeta+z");
  await expect(user.text).toHaveValue(`${TILES}# mine`);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(user.text).toHaveValue(TILES);
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(user.text).toHaveValue(`${TILES}# mine`);

  await user.choose("Robots");
  await user.text.fill(TILES);
  await user.press("Arrange");
  await user.drag([0, 0], [0, 1]);
  for (const button of ["Undo", "Undo"]) await user.press(button);
  await expect(user.format).toContainText("Robot");
  for (const button of ["Redo", "Redo"]) await user.press(button);
  await expect(user.text).toHaveValue(/^2 1 3/);
});

test("a drawing outlasts the next drawing, and an Undo followed by a look at Play", async ({ page, user }) => {
  const draw = async (from, to) => {
    await user.press("Draw");
    await page.locator("#clear-all").click();
    await user.drag(from, to);
    await user.press("Done");
    return user.text.inputValue();
  };
  const [first, second] = [await draw([0, 0], [0, 2]), await draw([5, 0], [5, 1])];
  await user.press("Undo");
  await user.choose("Play");
  await user.choose("Solver");
  await user.press("Redo");
  await expect(user.text).toHaveValue(second);

  await page.getByText("Recent", { exact: true }).click();
  await page.getByRole("button", { name: "Car park, 6 × 6" }).click();
  await expect(user.text).toHaveValue(first);
});

test("a pasted link opens, inside other text too, and an answer waits for its board", async ({ page, user }) => {
  await user.choose("Make");
  await user.paste("https://example.org/valet/#v1/1+2/x+3");
  await expect(page.getByRole("radio", { name: "Solver" })).toBeChecked();
  await expect(user.text).toHaveValue("1 2\nx 3\n");
  await user.text.focus();
  await user.paste("Stuck on this one (https://example.org/#v1/1+2+3/8+4+x/7+6+5&goal=snail). Any ideas?");
  await expect(page.locator("#applied")).toHaveText("Goal: snail");
  const credited = `# From https://example.org/#v1/1+2/x+3\n${TILES}`;
  await user.board.focus();
  await user.paste(credited);
  await expect(user.text, "a board comes before a link").toHaveValue(credited);

  await page.getByText("Check my answer").click();
  await page.getByLabel("Your answer").fill("Cs Ae3");
  await user.text.fill(LOT);
  await user.press("Check");
  await expect(user.answer).toContainText("Correct");
});

test("fifty lots outlast Back, Hint and Forward, and a board outlasts Backspace", async ({ page, user }) => {
  const fifty = Array(50).fill(LOT).join("\n");
  await user.paste("1 2\nx 3");
  await user.paste(fifty);
  await page.goBack();
  await user.press("Hint");
  await page.goForward();
  await expect(user.text).toHaveValue(fifty);

  await page.goBack();
  await user.text.press("ControlOrMeta+End");
  for (const _ of "1 2\nx 3") await page.keyboard.press("Backspace");
  await expect(user.text).toBeEmpty();
  await page.getByText("Recent", { exact: true }).click();
  await expect(page.locator(".recent")).toHaveText([/Tiles, 2 × 2/, /50 puzzles/]);
});
