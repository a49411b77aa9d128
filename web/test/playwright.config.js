import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/browser.js";

export default defineConfig({
  testMatch: "*.spec.js",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    browserName: "chromium",
    launchOptions,
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    // Drawing the animations would take much of the time.
    contextOptions: { reducedMotion: "reduce" },
  },
});
