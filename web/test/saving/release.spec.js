// What pages, links and saved games from a release rely on. The samples may be added to, and never changed.
import { readFileSync } from "node:fs";
import { expect, test, visitor } from "../support/page.js";

const LOT = "*******\n*AAAC.^\n*...C.*\n*BB.C.*\n*.....*\n*******\n";

test("solve and solveAll take every released option", async ({ page, user: _ }) => {
  const [one, many, stopped] = await page.evaluate(async (lot) => {
    const controls = { signal: new AbortController().signal, onProgress() {} };
    const limits = { timeout: "1m", quick: false, memory: "128MiB", work: 1e9 };
    return [
      await solve(lot, { puzzle: "parking", metric: "slides", target: "A", ...limits, ...controls }),
      await solveAll("1 0 2 3\n\n1 2 3 3", { goal: "blank-first", timeout: 0 }),
      await solve(lot, { signal: AbortSignal.abort() }),
    ];
  }, LOT);
  expect(one).toMatchObject({ puzzle: "parking", status: "solved", text: "Cs\nAe\nAe\nAe", metric: "slides" });
  expect(one).toMatchObject({ steps: 4, slides: 2, optimal: true, lowerBound: 2 });
  expect(one.moves[1]).toEqual({ piece: "A", dir: "e", count: 3 });
  expect(many).toMatchObject([{ text: "l" }, { status: "invalid", error: { line: 3, column: 7 } }]);
  expect(stopped).toMatchObject({ status: "undecided", text: "" });
});

const LINKS = {
  "#v1/-------/-AAAC.~/-...C.-/-BB.C.-/-.....-/-------&metric=steps": [LOT, /^4 steps/],
  "#v1/-----/-BB.~/-AA.-/-----&target=B": ["*****\n*BB.^\n*AA.*\n*****\n", /^1 (slide|move)/],
  "#v1/1+2+3/8+4+x/7+6+5&goal=snail": ["1 2 3\n8 4 x\n7 6 5\n", /^1 move/],
  "#v1/1+2/x+3&goal=x+2%2F1+3": ["1 2\nx 3\n", /^1 move/],
  "#v1/2+2/1+1/1+1+E/1+F+5": ["2 2\n1 1\n1 1 E\n1 F 5\n", /^Crash/],
  "#oooBooooxBooAAoBoooooooooooCCooooooo/2": ["oooBooooxBooAAoBoooooooooooCCooooooo", /^3 (slides|moves)/],
};

test("version 1 links open whole", async ({ page, site }) => {
  const user = visitor(page);
  for (const [link, [text, headline]] of Object.entries(LINKS)) {
    await user.open(site.http + link);
    await expect(user.text).toHaveValue(text);
    await user.press("Solve");
    await expect(user.answer.getByRole("heading")).toHaveText(headline);
  }
});

const RECORD =
  '{"version":1,"link":"","text":"Saved\\n1 2 x 3\\n\\n*******\\n*BBBC.^\\n*...C.*\\n*AA.C.*\\n*.....*\\n*******\\n",' +
  '"options":{"metric":"steps","target":"B"},"index":1,"moves":[{"piece":"C","dir":"s","count":1}]}';

for (const storage of ["localStorage", "sessionStorage"]) {
  test(`a version 1 record in ${storage} opens whole`, async ({ page, site }) => {
    const user = visitor(page);
    await page.addInitScript(([storage, record]) => window[storage].setItem("valet", record), [storage, RECORD]);
    await user.open(site.http);
    await expect(user.text).toHaveValue(JSON.parse(RECORD).text);
    await user.expectAt("C", 2, 3);
    await expect(user.caption).toHaveText("1 step made. Fewest possible: 4.");
  });
}

const STORED = JSON.parse(readFileSync(new URL("testdata/stored-v2.json", import.meta.url)));

for (const [storage, records] of Object.entries(STORED)) {
  test(`version 2 records in ${storage} open whole`, async ({ page, site }) => {
    const user = visitor(page);
    await page.addInitScript(([storage, records]) => Object.assign(window[storage], records), [storage, records]);
    await user.open(site.http);
    await expect(user.text).toHaveValue(LOT);
    await user.expectAt("C", 2, 3);
    await expect(page.getByLabel("Your answer")).toHaveValue("Cs Ae3");
    if (storage === "sessionStorage") {
      for (const button of ["Undo", "Undo"]) await user.press(button);
      await user.expectAt("C", 1, 3);
    } else {
      await user.choose("Play");
      await expect(user.button("Level 1, done")).toBeVisible();
    }
  });
}

test("a version 2 link gives that day's puzzle", async ({ page, site }) => {
  await visitor(page).open(`${site.http}#v2/daily/2027-01-04`);
  const lot = "********\n*...B..*\n*...BCC*\n*AA.B..^\n*.D.EEE*\n*.DFFGH*\n*....GH*\n********\n";
  await expect(page.locator("#text")).toHaveValue(lot);
});

// In each sample, level 2 and a lot have a move made, and two puzzles were then pasted into Make.
for (const [version, sample] of Object.entries({ 2: "stored-v2-places.json", 3: "stored-v3.json" })) {
  test(`the work of every place opens whole from version ${version}, in the same tab and a new one`, async ({
    page,
    site,
  }) => {
    const stored = JSON.parse(readFileSync(new URL(`testdata/${sample}`, import.meta.url)));
    const user = visitor(page);
    const pair = `1 2 3\n4 5 6\nx 7 8\n\n${LOT}`;
    async function expectLevel() {
      await user.choose("Play");
      await expect(page.locator("#level-name")).toHaveText("First lessons 2");
      await user.expectAt("C", 4, 3);
    }
    await page.addInitScript((stored) => {
      const isNewTab = localStorage.length > 0;
      sessionStorage.clear();
      localStorage.clear();
      Object.assign(localStorage, stored.localStorage);
      if (!isNewTab) Object.assign(sessionStorage, stored.sessionStorage);
    }, stored);

    await user.open(site.http);
    if (version === "3") await user.choose("Make");
    await expect(page.getByRole("radio", { name: "Make" })).toBeChecked();
    await expect(user.text).toHaveValue(pair);
    if (version === "3") await expect(page.getByLabel("How many")).toHaveValue("3");
    await expectLevel();
    await user.choose("Solver");
    if (version === "2") await user.press("Undo");
    await user.expectAt("C", 2, 3);
    await user.press("Undo");
    await user.expectAt("C", 1, 3);

    await user.open(`${site.http}index.html`);
    if (version === "2") {
      await expect(user.text).toHaveValue(pair);
      await page.getByText("Recent", { exact: true }).click();
      await page.locator(".recent").click();
    }
    await user.expectAt("C", 2, 3);
    await expectLevel();
    await user.choose("Make");
    if (version === "3") await expect(user.text).toHaveValue(pair);
  });
}
