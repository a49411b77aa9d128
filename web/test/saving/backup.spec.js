import { readFileSync } from "node:fs";
import { expect, LOT, TILES, test, visitor } from "../support/page.js";

// This sample is frozen: files like it are in people's hands.
const BACKUP = readFileSync(new URL("testdata/backup-v1.json", import.meta.url), "utf8");

const add = (page, text) =>
  page.locator("#file").setInputFiles({ name: "b.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function recentBoards(page) {
  await page.locator("#recent").evaluate((drawer) => Object.assign(drawer, { open: true }));
  await expect(page.locator("#recent-list > *").first()).toBeVisible();
  return page.locator(".recent .preview").allTextContents();
}

test("a backup takes a star, a game and boards to another browser", async ({ page, browser, site, user }) => {
  await user.text.fill(LOT);
  await user.choose("Make");
  await user.text.fill(TILES);
  await user.choose("Play");
  await page.evaluate(() =>
    Object.assign(navigator.storage, { persist: () => Object.assign(window, { asked: true }) }),
  );
  await user.win();
  expect(await page.evaluate(() => window.asked), "it asks for lasting storage").toBe(true);
  await user.press("Next puzzle");
  for (const key of ["B", "ArrowDown"]) await user.board.press(key);
  const backup = await user.download("Save a backup");

  const elsewhere = await browser.newPage();
  const other = visitor(elsewhere);
  await other.open(site.file);
  await other.choose("Play");
  const [chooser] = await Promise.all([elsewhere.waitForEvent("filechooser"), other.press("Add a backup")]);
  await chooser.setFiles(backup);
  await expect(other.toast).toHaveText("Added 1 result and 4 boards.");
  await expect(other.button("Level 1, done in the fewest moves")).toBeVisible();
  await expect(other.button("Level 2")).toHaveAttribute("aria-current", "true");
  await expect(other.caption).toContainText("1 move made");
  for (const key of ["C", "ArrowLeft"]) await other.board.press(key);
  await add(page, readFileSync(await other.download("Save a backup")));
  await expect(user.caption, "the game on show goes on from where the other got to").toContainText("2 moves made");
  await other.choose("Make");
  expect(await recentBoards(elsewhere)).toEqual([TILES.trim()]);
  await elsewhere.close();
});

test("a backup displaces nothing, however full Recent is, adds nothing twice, and says if it is damaged", async ({
  page,
  user,
}) => {
  await user.choose("Play");
  await user.press("Show the answer");
  await user.slider.press("End");
  await user.press("Next puzzle");
  for (const key of ["B", "ArrowDown"]) await user.board.press(key);
  const game = () => page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith("valet.game")));
  await user.choose("Solver");
  await page.evaluate(() => {
    for (let saved = 1; saved <= 100; saved++) {
      const doc = { text: `Board ${saved}`, options: {}, games: {} };
      localStorage[`valet.board.earlier.${saved}`] = JSON.stringify({ version: 2, saved, doc, answers: [] });
    }
  });
  await user.paste(TILES);
  const [boards, games] = [await recentBoards(page), await game()];
  expect(boards).toHaveLength(99);

  await add(page, BACKUP);
  await expect(user.toast).toHaveText("Added 2 results and 2 boards.");
  expect(await recentBoards(page)).toEqual([LOT.trim(), ...boards]);
  expect(await game()).toEqual(games);
  await user.paste(JSON.stringify(JSON.parse(BACKUP), null, 2));
  await expect(user.toast).toHaveText("Nothing new was added.");
  await user.choose("Play");
  await expect(user.button("Level 1, done in the fewest moves")).toBeVisible();

  for (const [text, message] of [
    [BACKUP.slice(0, 200), "b.json is a damaged backup. Nothing was added."],
    [BACKUP.replace('"valetBackup":1', '"valetBackup":2'), "from a later Valet"],
    [BACKUP.replace('"text"', '"txet"'), "1 board could not be read, so keep the backup."],
  ]) {
    await add(page, text);
    await expect(user.notice).toContainText(message);
  }
});
