import { expect, LOT, PHONE, reversedTiles, TILES, test } from "../support/page.js";

test.use(PHONE);

test("the lot fills the width, controls are large enough and keep still, and a thumb plays and draws without scrolling the page", async ({
  page,
  context,
  user,
}) => {
  const cells = (await user.point([0, 5])).x - (await user.point([0, 0])).x;
  expect((cells * 6) / 5 / PHONE.viewport.width).toBeGreaterThan(0.85);
  await expect(page.getByRole("radio", { name: "Robots" })).toBeInViewport();

  const small = () =>
    page
      .locator("button, summary, select, input:not([type=checkbox])")
      .evaluateAll((controls) =>
        controls
          .filter((control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44)
          .map((control) => control.id || control.value || control.textContent),
      );
  await user.press("Solve");
  await expect(user.answer).toBeVisible();
  expect(await small()).toEqual([]);
  await user.press("Draw");
  expect(await small()).toEqual([]);
  const place = await user.button("Wider").boundingBox();
  for (let i = 0; i < 5; i++) await user.button("Wider").tap();
  await expect(user.format).toHaveText("Framed lot, 11 × 6");
  expect(await user.button("Wider").boundingBox()).toEqual(place);
  for (const place of ["Make", "Play"]) {
    await user.choose(place);
    expect(await small()).toEqual([]);
  }

  const touch = await context.newCDPSession(page);
  async function swipe(from, to) {
    const [a, b] = [await user.point(from), await user.point(to)];
    const between = (part) => [{ x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part }];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [a] });
    for (const part of [0.1, 0.5, 1])
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: between(part) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  await user.choose("Solver");
  await user.text.fill(LOT);
  await page.evaluate(() => scrollTo(0, 20));
  await swipe([1, 3], [2, 3]);
  await user.expectAt("C", 2, 3);
  await user.press("Draw");
  await swipe([3, 4], [1, 4]);
  await user.expectAt("D", 2, 4);
  expect(await page.evaluate(() => scrollY)).toBe(20);
});

for (const [held, viewport] of Object.entries({ upright: PHONE.viewport, sideways: { width: 664, height: 340 } })) {
  test(`held ${held}, an answer is followed on one screen, through a reload`, async ({ page, user }) => {
    await page.setViewportSize(viewport);
    for (const name of ["Picture", "Draw", "Paste", "Hint"])
      await expect(user.button(name)).toBeInViewport({ ratio: 1 });
    await user.button("Solve").tap();
    await expect(user.caption).toContainText("1 of 12");
    for (let i = 0; i < 6; i++) await user.button("Next move").tap();
    await page.reload();
    await expect(user.caption).toHaveText(/^Car \w \w+ \d 7 of 12 \w.+\.$/);
    for (const part of [user.board, user.board.locator(".arrow"), user.caption, user.button("Next move")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
}

test("a double tap does not hit what comes under the finger", async ({ page, user }) => {
  // Time stands still, so that the second tap is quick however slow the machine is.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  async function doubleTap(name) {
    const { x, y, width, height } = await user.button(name).boundingBox();
    for (const wait of [100, 1000]) {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await page.clock.runFor(wait);
    }
  }
  await user.paste(`${LOT}\n${TILES}`);
  await user.press("Draw");
  await doubleTap("Done");
  await expect(user.button("Solve")).toBeVisible();
  await user.press("Solve");
  await user.slider.fill("1");
  await page.evaluate(() => scrollTo(0, 0));
  await page.clock.runFor(1000);
  await doubleTap("Next move");
  await expect(user.caption).toContainText("Solved in 2 moves");
  await doubleTap("Next puzzle");
  await expect(page.getByRole("spinbutton", { name: "Puzzle" })).toHaveValue("2");
  await expect(user.button("Solve")).toBeVisible();
});

test("at 320 px the pager and the zoom are clear of the board, and the places of Share", async ({ page, user }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  async function expectApart(...parts) {
    const [a, b] = await Promise.all(parts.map((part) => part.boundingBox()));
    const apart = (a, b) => a.x + a.width <= b.x + 0.5 || a.y + a.height <= b.y + 0.5;
    expect(apart(a, b) || apart(b, a)).toBe(true);
  }
  await user.paste(`${reversedTiles(11)}\n\n`.repeat(50));
  await expect(page.locator("#count")).toHaveText("of 50");
  for (const part of [page.locator("#pager"), page.locator("#zoom")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
    await expectApart(part, user.board);
  }
  for (const width of [375, 360, 320]) {
    await page.setViewportSize({ width, height: 568 });
    await expect(page.getByRole("banner"), "it has one row").toHaveJSProperty("offsetHeight", 54);
  }
  for (const fontSize of ["100%", "175%"]) {
    await page.evaluate((fontSize) => Object.assign(document.documentElement.style, { fontSize }), fontSize);
    await expectApart(page.getByRole("radio", { name: "Make" }), user.button("Share"));
    await expect(user.button("Help")).toBeInViewport({ ratio: 1 });
    expect(await user.button("Picture").evaluate((button) => button.scrollWidth - button.clientWidth)).toBe(0);
  }
});
