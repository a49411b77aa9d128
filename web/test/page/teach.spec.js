import { expect, LOT, reversedTiles, test, visitor } from "../support/page.js";

test("a hint gives away the aim, the car and the move, and an answer is listed under its aims", async ({
  page,
  user,
}) => {
  const marked = (look) => user.board.locator(look);
  await user.press("Hint");
  await expect(user.caption).toHaveText("The aim C has to get out of A's way; it needs the bottom row.");
  await expect(marked(".mentioned")).toHaveText(["A", "C"]);
  await expect(marked(".hinted, .arrow, .ghost")).toHaveCount(0);
  await user.press("Which car?");
  await page.reload();
  await expect(user.caption).toContainText("Move H");
  await expect(marked(".hinted")).toHaveText("H");
  await expect(marked(".arrow")).toHaveCount(0);
  await user.press("Which way?");
  await expect(user.caption).toHaveText(
    "Car H up 1 12 to go Makes room for J to go right, though it blocks A for now.",
  );
  await expect(marked(".ghost")).toHaveAttribute("transform", "translate(500 450)");
  await expect(marked(".freed")).toHaveCount(1);
  await user.press("Move it");
  await user.press("Just the move");
  await expect(user.caption).toContainText("Car J right 1 11 to go");

  await user.press("Solve");
  await user.moves.getByText("Get C to the bottom, out of A's way").click();
  await expect(user.caption).toContainText("Car H up 1 1 of 12 Makes room for J");
});

test("the very first move is one tap away, on a screen with no idle buttons", async ({ user }) => {
  await expect(user.button("Undo")).toBeHidden();
  await user.press("Just the move");
  await expect(user.caption).toContainText("Car H up 1 12 to go");
  await expect(user.button("Undo")).toBeVisible();
});

test("tiles go by rows and in pushes, and are copied as they are seen", async ({ page, user }) => {
  await user.solve("4 1 3\n7 2 6\nx 5 8");
  await expect(user.answer).toContainText(/6 moves\s*Proven shortest/);
  await user.moves.press("Home");
  await user.press("Solve by rows");
  await expect(user.answer, "though it is as short").toContainText(/6 moves\s*By rows/);
  await user.press("Restart");
  await user.press("Hint");
  await user.press("Move it");
  await user.expectAt("4", 1, 0);
  await user.press("Undo");
  await user.expectAt("7", 1, 0);

  await user.press("Solve");
  await user.moves.press("Home");
  await expect(user.caption).toHaveText("Tiles 4 and 7 down 1 of 5 Top row: 1 to 3");
  await expect(user.board.locator(".push")).toHaveText(["3", "2", "1"]);
  await expect(user.board.locator(".finished")).toHaveCount(0);
  await user.slider.fill("3");
  await expect(user.board.locator(".finished").first()).toHaveAttribute("width", "298");
  await user.press("Copy answer");
  expect(await user.copied()).toMatch(/^# Top row: 1 to 3\n7 down, 4 down\n1 left\n.*gap: uurddr$/s);
  await user.check(await user.copied());
  await expect(page.locator("#marks")).toHaveText("Correct");
  await expect(user.answer).not.toContainText("Passed over");
});

test("past 4 × 4, tiles go by rows unless the shortest is asked for", async ({ page, user }) => {
  await user.text.fill(reversedTiles(5));
  await expect(page.getByRole("radio", { name: "By rows" })).toBeChecked();
  await user.press("Solve");
  await expect(user.answer).toContainText("By rows");
  await expect(user.button("Keep searching")).toBeHidden();
  await user.press("Find the shortest");
  await expect(user.answer).toContainText("Best so far");
});

test("a game that was too long shows its first slip, and can be tried again from there", async ({ user }) => {
  await user.text.fill(LOT);
  for (const key of ["c", "ArrowDown", "b", "ArrowRight", "a", "Shift+ArrowRight"]) await user.board.press(key);
  await user.press("Where did I slip?");
  await expect(user.caption).toHaveText("Better: car A right 3 You played car B right 1, which lost 1 move.");
  await expect(user.moves.getByRole("option", { name: "slip" })).toContainText("Car B right 1");
  await expect(user.board.locator(".arrow")).toHaveCount(2);
  await user.press("Try from here");
  await user.drag([0, 0], [0, 3]);
  await expect(user.caption).toContainText("Solved in 2 moves. With help.");
  await expect(user.button("Where did I slip?")).toBeHidden();
});

test("at 320 px a lesson, its hint and the buttons share one screen", async ({ page, user }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await user.choose("Play");
  await user.press("Hint");
  await expect(page.getByText("Slide the car that is in your way aside")).toBeInViewport({ ratio: 1 });
  for (const name of ["Which car?", "Show the answer", "Just the move"]) {
    await expect(user.button(name)).toBeInViewport({ ratio: 1 });
    expect(await user.button(name).evaluate((button) => button.scrollWidth - button.clientWidth)).toBe(0);
  }
});

test("cars go by colour, and by letter where colour cannot tell them apart", async ({ page, site }) => {
  const text = "*********\n*..BCDEF*\n*AABCDEF^\n*......F*\n*.......*\n*.......*\n*********\n";
  const paints = { A: "#d8232a", B: "#8fd9a8", C: "#1c7a4d", D: "#7a4a2b", E: "#7c4c2b", F: "#1c7a4d" };
  const doc = { id: "photo", text, options: {}, games: {}, paints };
  const record = JSON.stringify({ version: 2, saved: 1, link: "", doc, answers: [] });
  await page.addInitScript((record) => localStorage.setItem("valet.board.earlier.photo", record), record);
  const user = visitor(page);
  await user.open(site.file);
  await user.press("Solve");
  await user.moves.press("Home");
  await expect(user.caption).toContainText("Gets out of the red car's way");
  const names = (await user.moves.locator(".words").allTextContents()).map((move) => move.replace(/ \w+ \d$/, ""));
  expect(names.sort()).toEqual(["Car D", "Car E", "Dark green car", "Green lorry", "Light green car", "Red car"]);
});
