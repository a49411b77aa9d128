import { readFileSync } from "node:fs";
import { expect, LOT, ROBOTS, test, visitor } from "../support/page.js";

// These samples are frozen: links and saved games like them are in people's hands.
const LOT_LINK = "#v1/-------/-AAAC.~/-...C.-/-BB.C.-/-.....-/-------";
const SNAIL_LINK = "#v1/1+2+3/8+4+x/7+6+5&goal=snail";
const SAVED = {
  version: 1,
  link: "",
  text: `Saved\n${LOT}`,
  options: { metric: "steps" },
  index: 0,
  moves: [{ piece: "C", dir: "s", count: 1 }],
};

test("the address holds the board and its options", async ({ page, site, user }) => {
  await user.text.fill(LOT);
  await user.press("Share");
  expect(await user.copied()).toBe(site.file + LOT_LINK);
  await page.getByLabel("Target car").fill("B");
  await user.choose("One-cell steps");
  await expect(page).toHaveURL(`${site.file}${LOT_LINK}&target=B&metric=steps`);

  await user.text.fill(ROBOTS);
  await expect(page).toHaveURL(/#v1\/5\+4/);
  await user.open(site.http + new URL(page.url()).hash);
  await expect(page.locator("#format")).toHaveText("Robot programme, 5 × 4");

  await user.open(site.http + SNAIL_LINK);
  await expect(page.getByLabel("Goal", { exact: true })).toHaveValue("snail");
  await expect(user.text).toHaveValue("1 2 3\n8 4 x\n7 6 5\n");
  await user.open(`${site.http}#oooBooooxBooAAoBoooooooooooCCooooooo/2`);
  await expect(page.locator("#format")).toHaveText("One-line lot, 6 × 6");
});

test("a link carries a car table's target and outlasts %7E for ~, and a broken one costs nothing", async ({
  page,
  site,
  user,
}) => {
  await user.text.fill("car,orientation,col,row,length\nA,H,1,1,2\nX,H,1,2,2\nBC,V,4,2,2");
  await page.getByLabel("Target car").fill("A");
  await expect(page).toHaveURL(/&target=A$/);
  await user.open(site.http + new URL(page.url()).hash);
  await expect(user.board).toHaveAccessibleName(/Car A must leave/);
  await user.open(site.http + LOT_LINK.replace("~", "%7E"));
  await expect(user.text).toHaveValue(LOT);

  const faults = { [LOT_LINK.slice(0, 24)]: "cut short", "#v1/%E0%A4%A": "garbled", "#v9/AA": "newer version" };
  for (const [fragment, why] of Object.entries(faults)) {
    await user.open(site.http + fragment);
    await expect(user.notice).toContainText(why);
    await expect(user.text).toHaveValue(LOT);
  }
});

test("damaged or forbidden storage locks nobody out", async ({ page, site }) => {
  const user = visitor(page);
  const openWith = async (record) => {
    await page.evaluate((value) => {
      dispatchEvent(new Event("pagehide"));
      sessionStorage.clear();
      localStorage.clear();
      localStorage.setItem("valet", value);
    }, record);
    await user.open(site.http);
  };
  await user.open(site.http);
  const example = await user.text.inputValue();

  await openWith(JSON.stringify({ ...SAVED, index: 7, moves: [{ piece: 3, dir: "up", count: 1 }] }));
  await expect(user.text).toHaveValue(SAVED.text);
  await user.expectAt("C", 1, 3);
  await openWith("{broken");
  await expect(user.text).toHaveValue(example);

  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Forbidden", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await user.open(site.file + LOT_LINK);
  await expect(user.notice).toContainText("could not be saved");
  await user.press("Solve");
  await expect(user.answer).toContainText("2 moves");
});

test("a second tab does not overwrite the first one's game, and a later visit has both", async ({
  context,
  site,
  user,
}) => {
  await user.text.fill(LOT);
  await user.drag([1, 3], [2, 3]);
  await user.text.fill(ROBOTS);
  await expect.poll(() => user.text.evaluate(() => JSON.stringify(localStorage))).toContain("2 F 9");
  await user.press("Undo");
  await user.text.evaluate(() => dispatchEvent(new Event("pagehide")));
  const second = visitor(await context.newPage());
  await second.open(site.file);
  await second.expectAt("C", 2, 3);
  await second.press("Restart");
  await second.drag([2, 0], [2, 1]);
  await second.tap([2, 1]);
  await expect.poll(() => user.text.evaluate(() => JSON.stringify(localStorage))).toMatch(/dir\\":\\"w/);

  const page = await context.newPage();
  const third = visitor(page);
  await third.open(site.file);
  await page.getByText("Recent", { exact: true }).click();
  await page.getByRole("button", { name: "1 move made" }).click();
  await third.expectAt("C", 2, 3);
});

test("a goal set on an example is kept, and full storage makes room or says that it cannot", async ({
  page,
  context,
  site,
  user,
}) => {
  await user.choose("Tiles");
  await page.getByLabel("Goal", { exact: true }).selectOption("Snail");
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("snail");
  const tab = await context.newPage();
  const later = visitor(tab);
  await later.open(site.file);
  await expect(tab.locator("#applied")).toHaveText("Goal: snail");

  await tab.evaluate(() => {
    for (let size = 2 ** 22, i = 0; size >= 1; i++) {
      try {
        localStorage.setItem(i, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  const stored = () =>
    tab.evaluate(() =>
      Object.values(localStorage)
        .filter((value) => value[0] === "{")
        .join(),
    );
  await later.text.fill(`# ${"long ".repeat(200)}\n${LOT}`);
  await expect(later.notice).toContainText("could not be saved");
  expect(await stored(), "nothing makes way in vain").toContain("snail");
  await later.text.fill("1 2 x 3");
  await expect(later.notice).toContainText("1 older board made way");
  expect(await stored()).toContain("1 2 x 3");

  await later.choose("Play");
  await later.board.press("B");
  await later.board.press("ArrowDown");
  await expect(later.notice).toContainText("could not be saved");
  await later.press("Dismiss");
  await later.board.press("A");
  await later.board.press("Shift+ArrowRight");
  await expect(later.notice, "a star that does not fit is not lost silently").toContainText("could not be saved");
  const backup = readFileSync(await later.download("Save a backup"), "utf8");
  for (const unsaved of ["long long", '"perfect":true']) expect(backup).toContain(unsaved);
});
