// Solver, Play and Make each own their work, and nothing done in one changes, cancels or evicts another's.
import { expect, LOT, TILES, test, visitor } from "../support/page.js";

/** Has the next set be of these texts, each made when the page is sent a "release" event. */
const holdSet = (page, texts) =>
  page.evaluate((texts) => {
    Valet.engine.generate = async (_recipe, _options, { signal, onResults }) => {
      for (const text of texts) {
        await new Promise((resolve) => addEventListener("release", resolve, { once: true }));
        if (!signal.aborted) onResults([text]);
      }
      return {};
    };
  }, texts);

const release = (page) => page.evaluate(() => dispatchEvent(new Event("release")));

test("a set grows through Print, Make harder, Undo and a hint, a reload says what is missing, and a hint does not wait for a real set", async ({
  page,
  user,
}) => {
  const opening = await user.text.inputValue();
  const count = page.locator("#count");
  await user.choose("Make");
  await holdSet(page, [opening, LOT, LOT, LOT, LOT]);
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await page.getByLabel("How many").fill("5");
  await user.press("Generate");
  await release(page);
  await release(page);
  await user.press("Print cards");
  await expect(page.locator(".card")).toHaveCount(2);
  await user.press("Make harder");
  await expect(user.caption).toHaveText("Solvable in 19 moves. 2 of 5 made…");
  await expect(page.locator("#hardness")).toHaveText("From 12 moves to 19, the hardest of 358 positions.");
  await release(page);
  await user.press("Undo");
  await expect(count).toHaveText("of 3");

  await user.choose("Solver");
  await user.press("Hint");
  await expect(user.caption).toContainText("The aim");
  await release(page);
  await expect(user.text).toHaveValue(opening);
  await page.reload();
  await user.choose("Make");
  await expect(user.caption).toHaveText("Solvable in 12 moves. The set has 4 of the 5 asked for.");
  await expect(page.getByLabel("How many")).toHaveValue("5");

  await page.getByLabel("How many").fill("240");
  await user.press("Expert");
  await user.press("Generate");
  await user.choose("Solver");
  await user.press("Fiendish");
  await user.press("Hint");
  await expect(user.caption).toContainText("The aim");
  await user.choose("Make");
  await user.press("Stop");
  await expect(user.button("Generate")).toBeVisible();
});

test("a later visit has a set, a half-played level and a board, after 25 other levels", async ({
  page,
  context,
  site,
  user,
}) => {
  await user.text.fill(TILES);
  await user.choose("Make");
  await user.text.fill(`${LOT}\n${LOT}`);
  await user.choose("Play");
  await user.drag([2, 3], [3, 3]);
  await page.locator(".level").evaluateAll(async (levels) => {
    for (const level of levels.slice(1, 26)) {
      level.click();
      await new Promise((resolve) => setTimeout(resolve));
      document.getElementById("board").dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    }
    dispatchEvent(new Event("pagehide"));
  });

  const tab = await context.newPage();
  const later = visitor(tab);
  await later.open(site.file);
  await expect(later.text).toHaveValue(TILES);
  await later.choose("Make");
  await expect(later.text).toHaveValue(`${LOT}\n${LOT}`);
  await later.choose("Play");
  await expect(tab.locator("#level-name")).toHaveText("Easy 14");
  await tab.locator("summary", { hasText: "First lessons" }).click();
  await later.press("Level 1");
  await later.expectAt("B", 3.5, 3);
  await later.press("Undo");
  await later.expectAt("B", 2.5, 3);
  await expect(later.button("Undo"), "Undo never leaves the level").toBeDisabled();
});

test("a board crosses only when it is sent, and without its game", async ({ page, user }) => {
  const opening = await user.text.inputValue();
  await user.solve(LOT);
  await user.slider.press("End");
  await user.choose("Make");
  await expect(user.text).toHaveValue(opening);
  await user.choose("Solver");
  await page.getByRole("button", { name: "Send to Make" }).click();
  await expect(user.caption).toHaveText("Solvable in 2 moves.");
  await user.expectAt("A", 0, 1);

  await user.press("Undo");
  await user.press("Send to Solver");
  await expect(user.text).toHaveValue(opening);
  await user.press("Undo");
  await expect(user.caption).toContainText("Solved in 2 moves");
});
