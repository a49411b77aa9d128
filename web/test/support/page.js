// The page as a person meets it: controls by their names, and the board by its cells.
import { test as base, expect } from "./fixtures.js";

export { expect };

/** Solved by C down 1 and A right 3: two slides, or four steps. */
export const LOT = "*******\n*AAAC.^\n*...C.*\n*BB.C.*\n*.....*\n*******\n";
export const TILES = "1 2 3\n4 5 6\nx 7 8\n";
export const ROBOTS = "1\n5 4\n2 3\n1 1 E\n5 4 W\n1 F 2\n2 L 1\n2 F 9\n";

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** A square of tiles in reverse order, which is far from solved. Odd sides give solvable boards. */
export function reversedTiles(side) {
  const tile = (i) => side * side - 1 - i || "x";
  const row = (r) => Array.from({ length: side }, (_, c) => tile(r * side + c)).join(" ");
  return Array.from({ length: side }, (_, r) => row(r)).join("\n");
}

/** Runs in the page: where the pieces stand, whatever they are called. */
export const piecePlaces = () =>
  [...document.querySelectorAll("#board .piece")].map(({ style }) => style.transform).sort();

export function visitor(page) {
  const board = page.getByRole("application");
  const text = page.getByLabel("Board", { exact: true });
  const button = (name) => page.getByRole("button", { name, exact: true });
  const piece = (name) => board.locator(`[data-piece="${name}"]`);

  /** The middle of a cell, on the screen. */
  const point = ([row, col]) =>
    board
      .locator("svg")
      .first()
      .evaluate(
        (svg, at) => {
          const { x, y } = new DOMPoint(at.x, at.y).matrixTransform(svg.getScreenCTM());
          return { x, y };
        },
        { x: col * 100 + 50, y: row * 100 + 50 },
      );

  return {
    board,
    text,
    button,
    piece,
    point,
    answer: page.locator("#answer"),
    caption: page.locator("#caption"),
    notice: page.locator("#notice"),
    toast: page.locator("#toast"),
    format: page.locator("#format"),
    slider: page.getByRole("slider"),
    moves: page.getByRole("listbox", { name: "Moves" }),
    press: (name) => button(name).click(),
    choose: (name) => page.getByRole("radio", { name, exact: true }).check(),

    async open(address) {
      await page.goto(address);
      await expect(page.locator("#loading")).toHaveJSProperty("hidden", true);
    },

    /** Pastes through the clipboard, into whatever has the focus. */
    async paste(pasted) {
      await page.evaluate((value) => navigator.clipboard.writeText(value), pasted);
      await page.keyboard.press("ControlOrMeta+v");
    },

    /** Presses a button, and gives the path of the file that it saves. */
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      const path = base.info().outputPath(download.suggestedFilename());
      await download.saveAs(path);
      return path;
    },

    copied: () => page.evaluate(() => navigator.clipboard.readText()),

    /** Checks an answer, as if it had been pasted. */
    async check(answer) {
      await page.locator("#checker").evaluate((drawer) => Object.assign(drawer, { open: true }));
      await page.getByLabel("Your answer").fill(answer);
      await button("Check").click();
    },

    /** Has the engine's next search give what a function makes of its real result. */
    interpose: (script) =>
      page.evaluate(`{
        const { solve } = Valet.engine;
        Valet.engine.solve = (position, controls) => {
          Valet.engine.solve = solve;
          return (${script})(() => solve(position), controls);
        };
      }`),

    async solve(puzzle) {
      await text.fill(puzzle);
      await button("Solve").click();
    },

    /** Plays the lot on show by the keys, in the fewest moves. */
    async win() {
      const { moves } = await page.evaluate(() => solve(document.getElementById("text").value, { metric: "slides" }));
      const arrows = { n: "ArrowUp", s: "ArrowDown", w: "ArrowLeft", e: "ArrowRight" };
      await board.focus();
      for (const { piece, dir, count } of moves) {
        for (const key of [piece, ...Array(count).fill(arrows[dir])]) await page.keyboard.press(key);
      }
    },

    async drag(from, to) {
      const [a, b] = [await point(from), await point(to)];
      await page.mouse.move(a.x, a.y);
      await page.mouse.down();
      await page.mouse.move(b.x, b.y, { steps: 2 });
      await page.mouse.up();
    },

    async tap(cell) {
      const { x, y } = await point(cell);
      await page.mouse.click(x, y);
    },

    /** Waits until the middle of a piece is drawn at a row and column. */
    async expectAt(name, row, col) {
      const drawn = (element) => {
        const { e, f } = new DOMMatrix(getComputedStyle(element).transform);
        return [f / 100 - 0.5, e / 100 - 0.5];
      };
      await expect.poll(() => piece(name).evaluate(drawn), { intervals: [30] }).toEqual([row, col]);
    },
  };
}

/** `user` has the page open from disk. */
export const test = base.extend({
  user: async ({ page, site }, use) => {
    const user = visitor(page);
    await user.open(site.file);
    await use(user);
  },
});
