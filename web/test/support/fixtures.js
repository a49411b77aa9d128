// What every browser test shares: the addresses of the page, and a watch for faults that no test should have to ask about.
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { host } from "./host.js";

export { expect };

export const root = fileURLToPath(new URL("../../..", import.meta.url));

export const test = base.extend({
  /** `site.file` is web/index.html from disk; `site.http` is dist/ under a sub-path of a static host. */
  site: [
    async ({ browserName: _ }, use) => {
      const server = await host(join(root, "dist"));
      await use({ file: pathToFileURL(join(root, "web/index.html")).href, http: server.url });
      server.close();
    },
    { scope: "worker" },
  ],

  /**
   * Fails the test on a console error, an uncaught exception, a breach of the Content-Security-Policy or a request
   * for anything but the site's own files. A test that provokes one on purpose calls `faults.allow(pattern)`.
   */
  faults: [
    async ({ context, site }, use) => {
      const seen = [];
      const allowed = [];
      const isOwnFile = (request) =>
        ["file:", "blob:", "data:", site.http].some((prefix) => request.url().startsWith(prefix)) &&
        !["fetch", "xhr"].includes(request.resourceType());

      context.on("console", (message) => message.type() === "error" && seen.push(`console: ${message.text()}`));
      context.on("weberror", (event) => seen.push(`uncaught: ${event.error().message}`));
      context.on("request", (request) => isOwnFile(request) || seen.push(`request: ${request.url()}`));
      await context.addInitScript(() =>
        addEventListener("securitypolicyviolation", (event) =>
          console.error(`Content-Security-Policy: ${event.violatedDirective} blocked ${event.blockedURI}`),
        ),
      );

      await use({ allow: (pattern) => allowed.push(pattern) });
      expect(seen.filter((fault) => !allowed.some((pattern) => pattern.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],
});
