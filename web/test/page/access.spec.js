import AxeBuilder from "@axe-core/playwright";
import { expect, LOT, ROBOTS, reversedTiles, test } from "../support/page.js";

const SCREENS = {
  "light, wide": { colorScheme: "light", viewport: { width: 1280, height: 800 } },
  "dark, 320 px": { colorScheme: "dark", viewport: { width: 320, height: 640 } },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);

    test("no mode has an axe violation or scrolls sideways", async ({ page, user }) => {
      async function inspect(mode) {
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze();
        expect(
          violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`),
          mode,
        ).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), mode).toBe(screen.viewport.width);
      }

      await user.text.fill(LOT);
      await user.press("Hint");
      await page.getByText("Recent", { exact: true }).click();
      await page.getByText("Check my answer").click();
      await inspect("playing");
      await page.getByLabel("Your answer").fill("Cs Cs");
      await user.press("Check");
      await expect(user.answer).toContainText("Illegal move");
      await inspect("checking");
      await user.press("Draw");
      await inspect("drawing");
      await user.solve(`${ROBOTS}\n${LOT}`);
      await expect(user.answer).toContainText("Crash");
      await inspect("robots");
      await user.text.fill(reversedTiles(5));
      await user.choose("Shortest");
      await user.press("Solve");
      await user.press("Stop");
      await inspect("tiles");
      await user.text.fill(LOT.replace("BB", "B?"));
      await page.evaluate(() => {
        location.hash = "v1/nonsense";
      });
      await inspect("errors");
      await user.choose("Make");
      await inspect("making");
      await user.choose("Play");
      await inspect("levels");
      await user.press("Help");
      await inspect("help");
    });
  });
}
