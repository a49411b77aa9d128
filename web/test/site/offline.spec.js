// The hosted site with no network or a bad one, and across releases.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, root } from "../support/fixtures.js";
import { host } from "../support/host.js";
import { lot } from "../support/samples.js";

const keptFiles = (page) =>
  page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url.split("/").at(-1));
  });

/** `hosted` is a copy of the site that has had one visit, on a host that lets all be cached as GitHub Pages does. */
const test = base.extend({
  serviceWorkers: "allow",
  hosted: async ({ page, faults }, use, info) => {
    const folder = info.outputPath("site");
    cpSync(join(root, "dist"), folder, { recursive: true });
    const server = await host(folder, { "Cache-Control": "max-age=600" });
    faults.allow(new RegExp(`^request: ${server.url}`));
    await page.goto(server.url);
    await expect.poll(() => keptFiles(page)).toContain("");

    const first = readdirSync(folder).find((name) => /^page\..*\.js$/.test(name));
    const index = readFileSync(join(folder, "index.html"), "utf8");
    await use({
      server,
      first,
      /** Publishes a release whose script has a new name, and returns that. */
      release(number) {
        const script = `page.${String(number).repeat(12)}.js`;
        cpSync(join(folder, first), join(folder, script));
        writeFileSync(join(folder, "index.html"), index.replace(first, script));
        return script;
      },
      replacePage: (html) => writeFileSync(join(folder, "index.html"), html),
      /** Comes back to the site, and expects the whole of the release that has this script. */
      async expectVisit(script) {
        await page.goto("about:blank");
        await page.goto(server.url);
        await expect(page.locator("script[defer]")).toHaveAttribute("src", script);
        await page.waitForFunction(() => globalThis.solve);
        expect(await page.evaluate((lot) => solve(lot), lot)).toMatchObject({ steps: 4 });
      },
    });
    server.close();
  },
});

test("one visit is enough, and neither a cut nor a stalled download costs the kept release or the next", async ({
  page,
  hosted,
}) => {
  test.slow();
  const { server, first, release, expectVisit } = hosted;
  const expectOffline = async (script) => {
    server.reachable = false;
    await expectVisit(script);
    server.reachable = true;
  };
  await expectOffline(first);

  const second = release(2);
  server.spoilt = { [second]: "cut" };
  await expectVisit(first);
  await expectOffline(first);
  for (const name of ["index.html", second]) {
    server.spoilt = { [name]: "stalled" };
    await expectVisit(first);
  }

  server.spoilt = {};
  await expectVisit(second);
  await expectOffline(second);
  await expectVisit(second);
  expect(await keptFiles(page)).not.toContain(first);

  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect([errors, manifest.startUrl, manifest.icons[0].url]).toEqual([[], server.url, `${server.url}icon.png`]);

  hosted.replacePage('<link rel="icon" href="data:,"><h1>Valet has moved</h1>');
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("Valet has moved");
  await expectOffline(second);
});
