import { expect, PHONE, piecePlaces, test } from "./page.js";

test.use({ ...PHONE, deviceScaleFactor: 2 });

async function choosePicture(page, user, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), user.button("Picture").tap()]);
  await chooser.setFiles({ name: "shot.png", mimeType: "image/png", buffer });
}

const blank = (page, width, height) =>
  page
    .evaluate((size) => Object.assign(document.createElement("canvas"), size).toDataURL(), { width, height })
    .then((address) => Buffer.from(address.split(",")[1], "base64"));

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
  await user.press("Draw over it");
  await expect(user.board.locator("image")).toBeVisible();
  await expect(user.button("Done")).toBeVisible();
});
