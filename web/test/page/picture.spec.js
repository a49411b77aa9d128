import { expect, LOT, PHONE, piecePlaces, test } from "../support/page.js";

test.use({ ...PHONE, deviceScaleFactor: 2 });

async function choosePicture(page, user, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), user.button("Picture").tap()]);
  await chooser.setFiles({ name: "shot.png", mimeType: "image/png", buffer });
}

const blank = (page, width, height) =>
  page
    .evaluate((size) => Object.assign(document.createElement("canvas"), size).toDataURL(), { width, height })
    .then((address) => Buffer.from(address.split(",")[1], "base64"));

/** Has the next picture give a reading of the test's choosing, with the whole picture for its grid. */
const readAs = (page, reading) =>
  page.evaluate((reading) => {
    const { readPicture } = Valet.engine;
    Valet.engine.readPicture = async ({ width, height }) => {
      Valet.engine.readPicture = readPicture;
      const corners = [0, width, width, 0].map((x, i) => ({ x, y: i < 2 ? 0 : height }));
      return { corners, doubtful: [], guessed: [], colours: {}, ...reading };
    };
  }, reading);

const shape = (page) => page.evaluate(piecePlaces);

test("a screenshot becomes a hint in three taps, in its own colours, and is not stored", async ({ page, user }) => {
  const [shot, lot] = [await page.screenshot(), await shape(page)];
  await user.choose("Tiles");
  await choosePicture(page, user, shot);
  await expect(user.caption).toContainText("Is this your board?");
  await expect(user.board.locator("image")).toBeVisible();
  expect(await shape(page)).toEqual(lot);

  await user.button("Yes, hint").tap();
  await expect(user.caption).toContainText(/The aim\s+The [a-z ]+ (car|lorry) has to/);
  await expect(user.board.locator(".repainted")).toHaveCount(10);
  await page.reload();
  await expect(user.toast).toContainText("pictures are never stored");
  await expect(user.board.locator(".repainted")).toHaveCount(10);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain("data:");
});

test("a screenshot of a 15-puzzle becomes a hint in three taps", async ({ page, user }) => {
  const tiles = " 5  1  x  3\n 9 10  6  4\n13  2  7  8\n14 15 11 12\n";
  await user.text.fill(tiles);
  const shot = await user.board.screenshot();
  await user.text.fill(LOT);
  await choosePicture(page, user, shot);
  await expect(user.board.locator("image")).toBeVisible();
  await expect(user.text).toHaveValue(tiles);
  await user.button("Yes, hint").tap();
  await expect(user.caption).toContainText(/^Tiles? \d/);
});

test("a picture outlasts a tap, Turn, Clear and Back, and a redrawn car has no other's colour", async ({
  page,
  user,
}) => {
  const picture = user.board.locator("image");
  await choosePicture(page, user, await page.screenshot());
  await expect(picture).toBeVisible();
  const [text, image] = [await user.text.inputValue(), await picture.getAttribute("href")];
  const expectPicture = () => expect(picture).toHaveAttribute("href", image);
  await user.tap([0, 1]);
  await expectPicture();
  await user.press("Adjust");
  await user.press("Turn");
  await expect(user.text).toHaveValue(/^\*+\^\*+\n/);
  await user.press("Undo");
  await expectPicture();
  await user.press("Fiendish");
  await page.goBack();
  await expectPicture();

  await user.press("Mend");
  await user.press("Clear the board");
  await user.drag([5, 0], [5, 1]);
  await expect(user.board.locator(".piece:has(.repainted)")).toHaveText(["A"]);
  await user.press("Undo");
  await user.press("Undo");
  await expect(user.text).toHaveValue(text);
  await expectPicture();

  // A second picture is refused while the first is being mended.
  await choosePicture(page, user, await blank(page, 300, 400));
  await expect(user.caption).toContainText(/No board was found/);
  await expect(page.locator("#photo")).toHaveJSProperty("width", 300);
  await user.press("Cancel");
  await user.press("Done");
  await user.press("Compare with the picture");
  await user.press("Adjust");
  await expect(page.locator("#photo")).not.toHaveJSProperty("width", 300);
  const corner = user.button("Top left corner");
  const before = await corner.boundingBox();
  await corner.dragTo(user.button("Top right corner"));
  expect((await corner.boundingBox()).x).toBeGreaterThan(before.x + 100);
});

test("a reading with no way out is suspected, and can still be mended after Yes", async ({ page, user }) => {
  await user.press("Gridlock");
  await choosePicture(page, user, await page.screenshot());
  await expect(user.caption).toContainText("As read, it has no way out.");
  await expect(page.locator("#main-action")).toHaveText("Mend");
  await user.press("Yes");
  await expect(user.answer).toContainText("No way out");
  await user.press("Mend");
  await expect(user.board.locator("image")).toBeVisible();
});

test("a picture with no lot can be drawn over, and a bad one costs nothing", async ({ page, user }) => {
  const example = await user.text.inputValue();
  await choosePicture(page, user, Buffer.from("not a picture"));
  await expect(user.notice).toContainText("shot.png is damaged");
  await choosePicture(page, user, await blank(page, 10_000, 8100));
  await expect(user.notice).toContainText("the limit is 80 megapixels");
  await expect(user.text).toHaveValue(example);

  await choosePicture(page, user, await blank(page, 300, 400));
  await expect(user.caption).toContainText("No board was found");
  await user.press("Draw as a lot");
  await expect(user.board.locator("image")).toBeVisible();
  await expect(user.text).toHaveValue(/AA/);

  await user.press("Done");
  await user.press("Compare with the picture");
  await user.press("Adjust");
  await user.press("Draw as tiles");
  await user.tap([0, 1]);
  await expect(user.board.locator(".piece:visible")).toHaveText(["1"]);
  await expect(user.text).toHaveValue(/^ 2 {2}1 {2}3/);
  await expect(user.board.locator("image")).toBeVisible();
});

test("tiles that cannot be solved are mended by tapping, or given another goal", async ({ page, user }) => {
  await readAs(page, { text: "2 1 3\n8 x 4\n7 5 6\n", doubtful: ["5", "6"] });
  await choosePicture(page, user, await blank(page, 300, 300));
  await expect(user.caption).toContainText("a pair may be swapped, or it has another goal.");
  await expect(user.board.locator(".doubtful")).toHaveText(["5", "6"]);
  await user.press("Use the goal “Snail”");
  await expect(user.caption).toContainText("Check 5 and 6, marked in yellow.");
  await user.press("Undo");

  await user.tap([0, 0]);
  await expect(user.caption).toContainText("Where is 2?");
  await user.press("Cancel");
  await user.tap([2, 1]);
  await user.tap([0, 0]);
  await expect(user.text).toHaveValue("5 1 3\n8 x 4\n7 2 6\n");
  await expect(user.board.locator(".doubtful")).toHaveText(["6"]);
  await user.drag([2, 1], [2, 2]);
  await expect(user.text).toHaveValue("5 1 3\n8 x 4\n7 6 2\n");
  await expect(user.board.locator(".doubtful"), "a tile that only makes way is no surer").toHaveText(["6"]);
  await user.press("Undo");
  await expect(user.board.locator("image")).toBeVisible();
  await user.board.press("Enter");
  await expect(user.button("Move it")).toBeVisible();
});

test("each guess about a picture is put in words", async ({ page, user }) => {
  const [picture, tiles] = [await blank(page, 300, 300), "1 2 3\n4 x 6\n7 5 8\n"];
  for (const [text, guess, words] of [
    [tiles, "start", "more than one board"],
    [tiles, "blank", "guessed the blank"],
    [LOT, "size", "guessed the size"],
  ]) {
    await readAs(page, { text, guessed: [guess] });
    await choosePicture(page, user, picture);
    await expect(user.caption).toContainText(words);
  }
});

test("tiles with no numbers are entered by hand", async ({ page, user }) => {
  await readAs(page, { text: "1 2\n3 x\n", doubtful: ["1", "2", "3"] });
  await choosePicture(page, user, await blank(page, 300, 300));
  await user.press("By hand");
  await expect(user.caption).toContainText("Where is 1?");
  await expect(user.board.locator("image")).toBeVisible();
});

test("one tap changes a target or an exit that is a guess, and no other", async ({ page, user }) => {
  const picture = await blank(page, 300, 300);
  await readAs(page, { text: LOT, guessed: ["exit"] });
  await choosePicture(page, user, picture);
  await expect(user.caption).toContainText("Valet guessed the exit.");
  await user.tap([2, 0]);
  await user.board.locator(".exit-offer").tap();
  await expect(user.text).toHaveValue(/^\^AAAC\.\*$/m);

  await readAs(page, { text: LOT, guessed: ["target"], doubtful: ["A"] });
  await choosePicture(page, user, picture);
  await expect(user.caption).toContainText("Valet guessed the target");
  await user.tap([0, 0]);
  await user.tap([2, 0]);
  await expect(user.text).toHaveValue(/^\*AA\.C\.\^$/m);
  await expect(user.board.locator(".doubtful")).toHaveCount(0);
  await expect(user.board.locator("image")).toBeVisible();
});

test("Adjust closes in on a small board, and its handles stand outside it", async ({ page, user }) => {
  const corners = [500, 600, 600, 500].map((x, i) => ({ x, y: i < 2 ? 300 : 400 }));
  await readAs(page, { text: LOT, corners });
  await choosePicture(page, user, await blank(page, 1200, 800));
  await user.press("Adjust");
  const [outline, handle] = [page.locator("#grid-outline"), user.button("Top left corner")];
  const [grid, { x, y, width, height }] = [await outline.boundingBox(), await handle.boundingBox()];
  expect(grid.width).toBeGreaterThan(200);
  expect(Math.max(x + width / 2 - grid.x, y + height / 2 - grid.y)).toBeLessThan(-8);

  const points = await outline.getAttribute("points");
  await handle.dragTo(handle, { steps: 2 });
  await expect(outline, "taking hold of a corner does not move it").toHaveAttribute("points", points);
  await user.press("Show the whole picture");
  await expect.poll(async () => (await outline.boundingBox()).width).toBeLessThan(40);
});
