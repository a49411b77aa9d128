import { expect, test, visitor } from "../support/page.js";

const level = (page, name) => page.getByRole("button", { name, exact: true });

test("winning leads on, and the picker remembers what was done, in any tab", async ({ page, context, site, user }) => {
  await user.win();
  await user.press("Next puzzle");
  await expect(page.getByRole("radio", { name: "Play" })).toBeChecked();

  const other = await context.newPage();
  const friend = visitor(other);
  await friend.open(site.file);
  await friend.choose("Play");
  await level(other, "Level 2").click();
  await friend.press("Show the answer");
  await friend.slider.press("End");

  await page.bringToFront();
  // A level's length is known, so its star does not wait for a search.
  await page.evaluate(() => Object.assign(Valet.engine, { solve: () => new Promise(() => {}) }));
  await user.win();
  await expect(user.caption).toContainText("Perfect");
  await user.press("Next puzzle");
  await page.reload();
  await expect(level(page, "Level 1, done in the fewest moves")).toBeVisible();
  await expect(level(page, "Level 2, done")).toBeVisible();
  await expect(level(page, "Level 3")).toHaveAttribute("aria-current", "true");

  await expect(page.locator("#loading")).toHaveJSProperty("hidden", true);
  await level(page, "Level 2, done").click();
  for (const key of ["B", "ArrowDown"]) await user.board.press(key);
  await level(page, "Level 3").click();
  await level(other, "Level 4").click();
  await level(other, "Level 2, done").click();
  await expect(friend.caption, "a level is as the last tab left it").toContainText("1 move made");
});

test("a level's link opens it in Play, and a hint that is undone still costs the star", async ({
  page,
  site,
  user,
}) => {
  await user.choose("Play");
  await level(page, "Level 2").click();
  await user.press("Share");
  await user.open((await user.copied()).replace(site.file, site.http));
  await expect(page.locator("#level-name")).toHaveText("First lessons 2");
  await expect(page.getByRole("radio", { name: "Play" })).toBeChecked();
  await user.press("Hint");
  await expect(user.button("Which car?")).toBeVisible();
  await user.press("Undo");
  await user.win();
  await expect(user.caption).toContainText("With help");
  await expect(level(page, "Level 2, done")).toBeVisible();
});

test("today's puzzle has a link and a result to share, and gives way to tomorrow's", async ({ page, site, user }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  await user.choose("Play");
  await user.press("Today's puzzle");
  await expect(page).toHaveURL(/#v2\/daily\/2027-01-04$/);
  await expect(user.caption).toContainText("Fewest possible: 10.");
  await user.win();
  await user.press("Share result");
  expect(await user.copied()).toBe(`Valet, 4 January 2027: 10 moves ★\n${site.file}#v2/daily/2027-01-04`);
  await user.press("Next puzzle");
  await page.getByRole("button", { name: "Today's puzzle" }).click();
  await expect(page.locator("#result")).toContainText("10 moves ★");
  await expect(user.caption).toContainText("Perfect");

  await page.clock.setFixedTime(new Date(2027, 0, 5, 8));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator("#level-name")).toHaveText("Daily puzzle");
  await user.press("Today's puzzle");
  await expect(page.locator("#level-about")).toHaveText("5 January 2027");
  await expect(user.caption).toContainText("Fewest possible: 12.");
});
