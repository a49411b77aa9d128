// Finds the browser that the tests and the benchmark drive.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** The first of some programs that is installed. */
export const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

const system = onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");
const onMac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** $CHROMIUM, else the system's browser, else Playwright's own; undefined if there is none. */
export const executablePath = process.env.CHROMIUM || system || [onMac, chromium.executablePath()].find(existsSync);

// The address bar's pop-ups cost each test about a second, unseen. Naming them overrides Playwright's own list,
// so its entries that keep the browser steady and off the network are named again.
const unwanted = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,ThirdPartyStoragePartitioning",
  "AimEnabled,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter",
  "NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
];

// With no screen, the GPU would only be emulated.
const args = ["--disable-gpu", "--disable-quic", `--disable-features=${unwanted}`];

export const launchOptions = { executablePath, args };
