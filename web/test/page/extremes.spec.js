import { expect, reversedTiles, TILES, test } from "../support/page.js";

/** Replaces the text as a person does, through the clipboard. */
async function paste(user, text) {
  await user.text.press("ControlOrMeta+a");
  await user.paste(text);
}

test("the largest lot is drawn, magnified, solved and followed", async ({ user }) => {
  const lane = (r) => (r === 64 ? `*AA${".".repeat(126)}^` : `*${".".repeat(128)}*`);
  await paste(user, ["*".repeat(130), ...Array.from({ length: 128 }, (_, r) => lane(r)), "*".repeat(130)].join("\n"));
  const width = async () => (await user.piece("A").boundingBox()).width;
  const small = await width();
  await user.press("Zoom in");
  expect(await width()).toBeGreaterThan(1.8 * small);
  await user.press("Solve");
  await expect(user.moves).toContainText("Car A right 127");
  await user.press("Restart");
  await user.press("Zoom in");
  await user.board.press("a");
  for (let i = 0; i < 60; i++) await user.board.press("ArrowRight");
  await expect(user.piece("A")).toBeInViewport();
});

test("an answer of tens of thousands of moves is listed and scrubbed", async ({ page, user }) => {
  await user.text.fill(reversedTiles(31));
  await user.choose("Shortest");
  await user.press("Solve");
  await expect(user.answer).toContainText(/\d\d,\d{3} moves/);
  await user.press("Stop");
  await expect(user.answer).toContainText("Not proven shortest");
  await page.getByRole("slider").press("End");
  await expect(user.board.locator(".home")).toHaveCount(960);
  await expect(user.moves.getByRole("option", { selected: true })).toBeInViewport();
  expect(await user.moves.getByRole("option").count()).toBeLessThan(50);
});

test("ten thousand robots cross a floor a billion cells wide", async ({ page, user }) => {
  const robots = Array.from({ length: 10_000 }, (_, i) => `${i * 99_991 + 1} ${((i * 7919) % 10_000) * 1000 + 1} N`);
  const orders = Array.from({ length: 20_000 }, (_, i) => `${(i % 10_000) + 1} F 499000000`);
  await paste(user, ["1000000000 1000000000", "10000 20000", ...robots, ...orders].join("\n"));
  await user.press("Solve");
  await expect(user.answer).toContainText("Crash");
  await page.getByRole("slider").press("End");
  await expect(user.board.locator(".burst")).toBeInViewport();
  const cut = (row) => row.scrollWidth > row.clientWidth || row.scrollHeight > row.clientHeight;
  expect(await user.moves.getByRole("option", { selected: true }).evaluate(cut)).toBe(false);
  expect(await user.board.locator("*").count()).toBeLessThan(1000);
});

test("a long text is laid out only when wanted, none of it is lost, and Ctrl+End reaches its end", async ({
  page,
  user,
}) => {
  const orders = "1 L 1\n".repeat(1500);
  const programme = `5 5\n1 1501\n1 1 N\n${orders}1 F 9\n`;
  await paste(user, programme);
  await expect(page.locator("#format")).toHaveText("Robot programme, 5 × 5");
  expect((await user.text.inputValue()).length).toBeLessThan(programme.length);
  await page.keyboard.type(" ");
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+x");
  await expect(user.text).toBeEmpty();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(` ${programme}`);

  await paste(user, programme.replace("F 9", "Q 9"));
  await user.press("Go to line 1504");
  expect(await user.text.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe("Q 9");

  await paste(user, programme);
  await user.text.evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(user.text).toHaveValue(programme);

  await paste(user, `${programme}\n`);
  await paste(user, TILES);
  await expect(user.text).toHaveValue(TILES);
  await expect(page.getByRole("spinbutton", { name: "Puzzle" })).toBeHidden();

  await paste(user, "1 2 3 4 5 6 7 x 8\n".repeat(1200));
  await page.keyboard.press("ControlOrMeta+End");
  await user.paste("4 1 3 7 2 6 x 5 8\n");
  await expect(page.getByRole("spinbutton", { name: "Puzzle" })).toHaveValue("1201");
  await user.press("Solve");
  await expect(user.answer).toContainText("6 moves");
});
