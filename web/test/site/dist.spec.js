// What the build leaves in dist/.
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { unpack } from "../../js/engine/pool/unpack.js";
import { expect, root, test } from "../support/fixtures.js";
import { lot, lotAnswer } from "../support/samples.js";

const dist = join(root, "dist");
const siteFiles = () => readdirSync(dist).filter((name) => !["valet.html", "valet.tgz"].includes(name));

/** Checks that the page's scripts, its styles and the solver are all at work. */
async function expectWorkingPage(page) {
  await expect(page.getByRole("textbox", { name: "Board" })).not.toBeEmpty();
  expect(await page.evaluate(() => [...document.styleSheets].length)).toBe(1);
  expect(await page.evaluate((lot) => solve(lot), lot)).toMatchObject({ text: lotAnswer });
}

test("the site is at most 1.6 MB gzipped", () => {
  const sizes = siteFiles().map((name) => gzipSync(readFileSync(join(dist, name))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(1_600_000);
});

/** The contents of a module's code section. */
function codeOf(module) {
  for (let at = 8, size = 0; at < module.length; at += size) {
    const id = module[at++];
    size = 0;
    for (let shift = 0; shift === 0 || module[at - 1] & 0x80; shift += 7) size |= (module[at++] & 0x7f) << shift;
    if (id === 10) return Buffer.from(module.subarray(at, at + size));
  }
}

test("unpacking gives back the code that Go compiled, byte for byte", async () => {
  const read = (path) => readFileSync(join(root, path), "utf8");
  const packed = JSON.parse(read("web/valet.js").match(/const packedModule = (.*);/)[1]);
  expect(codeOf(await unpack(packed)).equals(codeOf(readFileSync(join(root, ".tools/valet.wasm"))))).toBe(true);
});

test("the site works under a sub-path, uses every file, and names each after its content", async ({ page, site }) => {
  const loaded = [];
  page.on(
    "request",
    (request) => request.url().startsWith(site.http) && loaded.push(request.url().slice(site.http.length)),
  );
  await page.goto(`${site.http}index.html`);
  await expectWorkingPage(page);
  expect([...loaded, "icon.png", "manifest.json", "offline.js"].sort()).toEqual(siteFiles().sort());
  expect(loaded.filter((name) => !/\.[0-9a-f]{12}\./.test(name))).toEqual(["index.html"]);
});

test("valet.html works alone and offline, and runs no script but its own", async ({ page, context, faults }) => {
  const copy = test.info().outputPath("a stick", "renamed.html");
  mkdirSync(dirname(copy), { recursive: true });
  copyFileSync(join(dist, "valet.html"), copy);
  await context.setOffline(true);
  await page.goto(pathToFileURL(copy).href);
  await expectWorkingPage(page);

  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'self'|'unsafe-/);
  faults.allow(/Content.Security.Policy/);
  const ran = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "globalThis.ran = true" }));
    return "ran" in globalThis;
  });
  expect(ran).toBe(false);
});
