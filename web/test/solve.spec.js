import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./fixtures.js";
import { expect, LOT, ROBOTS, TILES, test, visitor } from "./page.js";

for (const origin of ["file", "http"]) {
  test(`each puzzle is pasted, solved and played back (${origin})`, async ({ page, site }) => {
    const user = visitor(page);
    await user.open(site[origin]);
    await expect(user.piece("A")).toBeVisible();

    await user.solve(LOT);
    await expect(user.answer).toContainText(/2 slides\s*Proven shortest/);
    await expect(user.moves.getByRole("option")).toHaveText(["Start", /Car C down 1/, /Car A right 3/]);
    await user.expectAt("C", 2, 3);
    await expect(user.piece("A")).not.toBeInViewport();

    await user.solve(TILES);
    await expect(user.moves.getByRole("option")).toHaveText(["Start", /Tile 7 left/, /Tile 8 left/]);
    await user.expectAt("8", 2, 1);
    await expect(user.board.locator(".home")).toHaveCount(8);

    await user.solve(ROBOTS);
    await expect(user.answer).toContainText("Robot 2 crashes into the wall");
    await expect(user.board.locator(".burst")).toBeVisible();
    await user.expectAt("1", 3, 2);
    await expect(user.board.locator(".trail")).toHaveCount(2);
    await expect(user.moves.getByRole("option", { selected: true })).toContainText("Robot 2 forward 9");
  });
}

test("the player pauses, steps, scrubs, jumps and copies", async ({ page, context, user }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await user.press("Fiendish");
  await user.press("Solve");
  await user.press("Pause");
  await expect(user.button("Play")).toBeVisible();
  await expect(user.counter).not.toHaveText("30 / 30");

  await user.solve(LOT);
  await user.moves.getByRole("option", { name: "Start" }).click();
  await user.expectAt("C", 1, 3);
  await user.press("Step forward");
  await user.expectAt("C", 2, 3);
  await expect(page.locator("#announcer")).toHaveText("1 of 2: Car C down 1");
  await page.getByRole("slider").fill("2");
  await expect(user.counter).toHaveText("2 / 2");
  await user.press("Step back");
  await user.expectAt("A", 0, 1);
  await user.moves.press("Home");
  await expect(user.counter).toHaveText("0 / 2");
  await page.getByLabel("Speed").selectOption("16");
  await user.press("Play");
  await expect(user.counter).toHaveText("2 / 2");

  await user.press("Copy answer");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("Cs\nAe\nAe\nAe");
  await user.choose("Steps");
  await expect(user.answer.getByRole("heading")).toHaveText("4 steps");
});

test("every example is a puzzle", async ({ page, user }) => {
  const examples = await page.locator("#examples button").all();
  expect(examples.length).toBeGreaterThan(8);
  for (const example of examples) {
    await example.dispatchEvent("click");
    await expect(example).toHaveAttribute("aria-current", "true");
    await expect(user.text).toHaveAttribute("aria-invalid", "false");
  }
});

test("a page whose solver was not built says what to do", async ({ page, faults }, info) => {
  faults.allow(/ERR_FILE_NOT_FOUND/);
  for (const part of ["index.html", "css", "js"])
    cpSync(join(root, "web", part), info.outputPath(part), { recursive: true });
  await page.goto(pathToFileURL(info.outputPath("index.html")).href);
  await expect(page.getByRole("alert")).toContainText("Run ./build.sh");
});

test("a solver that dies says so, and Solve works again", async ({ page, user }) => {
  await page.evaluate(() => {
    const { solve } = Valet.engine;
    Valet.engine.solve = () => {
      Valet.engine.solve = solve;
      return Promise.reject(new Error("The solver stopped."));
    };
  });
  await user.solve(LOT);
  await expect(user.notice).toContainText("The solver stopped.");
  await user.press("Solve");
  await expect(user.answer).toContainText("2 slides");
  await expect(user.notice).toBeHidden();
});
