import { expect, LOT, TILES, test } from "../support/page.js";

const upload = (page, buffer) =>
  page.locator("#file").setInputFiles({ name: "board.txt", mimeType: "text/plain", buffer });

test("an error points at its line, and the text stays text", async ({ page, user }) => {
  const broken = LOT.replace("*BB.C.*", "*<b>C.*");
  await user.text.fill(broken);
  await expect(page.locator("#error")).toContainText("Line 4");
  await expect(page.locator("#line-mark")).toBeVisible();
  await user.press("Solve");
  expect(await user.text.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe("<b>C.*");
  await expect(user.text).toHaveValue(broken);
  await expect(page.locator("b")).toHaveCount(0);

  // A paste, and a game that a stray key has ended, can both be had back.
  await page.keyboard.insertText("BB.C.*");
  await user.drag([1, 3], [2, 3]);
  await user.text.press("?");
  await user.press("Undo");
  await expect(user.caption).toContainText("1 move made");
  await user.press("Undo");
  await user.press("Undo");
  await expect(user.text).toHaveValue(broken);
});

test("one of several puzzles is picked, and a bad one spoils no other", async ({ page, user }) => {
  await user.text.fill(`${LOT}\n${LOT.replace("^", "*")}\n${TILES}`);
  const picker = page.getByRole("spinbutton", { name: "Puzzle" });
  await expect(page.locator("#count")).toHaveText("of 3");
  await expect(user.text).toHaveJSProperty("scrollTop", 0);
  await user.press("Next in the text");
  await user.press("Next in the text");
  await expect(page.locator("#format")).toHaveText("Tile grid, 3 × 3. Puzzle 2 could not be read.");
  await user.press("Solve");
  await expect(user.answer).toContainText("2 moves");

  // The drawing follows the puzzle that is being typed in, or pasted after the others.
  const typeAt = async (place, text) => {
    await user.text.focus();
    await user.text.evaluate((box, at) => box.setSelectionRange(at, at), place);
    await user.paste(text);
  };
  await typeAt(2 * LOT.length, " ");
  await expect(picker).toHaveValue("2");
  await typeAt(LOT.length - 1, " ");
  await expect(picker).toHaveValue("1");
  await typeAt(1000, `\n${LOT}`);
  await expect(picker).toHaveValue("4");
});

test("text is pasted anywhere, or opened or dropped in any encoding, and an absurd file is refused", async ({
  page,
  user,
}) => {
  await user.text.click();
  await user.paste(LOT);
  await expect(user.text).toHaveValue(LOT);
  await user.board.focus();
  await user.paste(TILES);
  await expect(user.text).toHaveValue(TILES);
  await user.press("Clear");
  await expect(user.text).toBeEmpty();
  await user.press("Paste");
  await expect(user.text).toHaveValue(TILES);

  const text = `Café\n${LOT.replaceAll(".", "\u00a0")}`;
  const windows = text.replaceAll("\n", "\r\n");
  const encodings = [
    Buffer.from(`\ufeff${windows}`, "utf8"),
    Buffer.from(`\ufeff${windows}`, "utf16le"),
    Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    Buffer.from(text, "utf16le"),
    Buffer.from(text, "latin1"),
  ];
  for (const buffer of encodings) {
    await user.text.fill(TILES);
    await upload(page, buffer);
    await expect(user.text).toHaveValue(text);
    await expect(page.locator("#format")).toHaveText("Framed lot, 5 × 4");
  }

  const dataTransfer = await page.evaluateHandle((tiles) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([tiles], "tiles.txt"));
    return transfer;
  }, TILES);
  await user.board.dispatchEvent("drop", { dataTransfer });
  await expect(user.text).toHaveValue(TILES);
  await user.press("Undo");
  await expect(user.text).toHaveValue(text);
  await user.press("Redo");
  await expect(user.text).toHaveValue(TILES);

  await user.text.fill(LOT);
  await upload(page, Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13]));
  await expect(user.notice).toContainText("is not text");
  await upload(page, Buffer.alloc(5 << 20, "A"));
  await expect(user.notice).toContainText("board.txt is too long");
  await user.text.focus();
  await page.keyboard.insertText("A".repeat(5 << 20));
  await expect(user.notice).toContainText("That text is too long");
  await expect(user.text).toHaveValue(LOT);
});

test("the target and the goal can be chosen, are shown beside the answer, and go with their board", async ({
  page,
  user,
}) => {
  await user.text.fill(LOT.replaceAll("A", "r").replace("BB", "ee"));
  await expect(page.locator("#error")).toContainText("Target car");
  await page.getByLabel("Target car").fill("r");
  await user.press("Solve");
  await expect(user.moves).toContainText("Car r right 3");

  await user.solve("1 2 3\n8 4 x\n7 6 5");
  await expect(user.answer).toContainText("Unsolvable");
  await expect(page.locator("#note")).toContainText("snail");
  await page.getByLabel("Goal", { exact: true }).selectOption("Snail");
  await user.press("Solve");
  await expect(user.moves.getByRole("option")).toHaveText(["Start", /Tile 4 right/]);

  await page.getByLabel("Goal", { exact: true }).selectOption("My own…");
  await page.getByLabel("Tiles in order").fill("1 2 x/8 4 3/7 6 5");
  await user.press("Solve");
  await expect(user.moves.getByRole("option")).toHaveText(["Start", /Tile 3 down/]);

  await user.text.fill("1 2 3\n8 4 x\n7 6 5");
  await page.getByLabel("Goal", { exact: true }).selectOption("Blank first");
  await expect(page.locator("#applied")).toHaveText("Goal: blank-first");
  await user.solve("1 2 3\n4 5 6\n7 x 8");
  await expect(user.answer).toContainText("1 move");
  await expect(page.locator("#applied")).toBeEmpty();

  await user.text.fill(LOT);
  await page.getByLabel("Target car").fill("B");
  await user.press("Target: B");
  await expect(page.getByLabel("Target car")).toBeEmpty();
});
