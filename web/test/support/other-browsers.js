// Drives the system's Firefox and WebKit, which Playwright cannot. Each gives open, run, screenshot and close.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { onPath } from "./browser.js";

const firefoxPath = onPath("firefox", "firefox-esr");

async function startFirefox() {
  // Puppeteer's profile would lift the rules for pages from disk, and so pass a broken page.
  const extraPrefsFirefox = { "security.fileuri.strict_origin_policy": true, "remote.prefs.recommended": false };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath, extraPrefsFirefox });
  const [page] = await browser.pages();
  return {
    open: (url) => page.goto(url),
    run: (script, ...args) => page.evaluate(script, ...args),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startWebKit(home) {
  mkdirSync(home, { recursive: true });
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]);
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${Number(display)}` };
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  }
  await expect(() => send("GET", "/status")).toPass();
  const session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  return {
    open: (url) => send("POST", `${session}/url`, { url }),
    run: (script, ...args) =>
      send("POST", `${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    screenshot: () => send("GET", `${session}/screenshot`),
    close: () => send("DELETE", session).finally(() => [driver.kill(), screen.kill()]),
  };
}

export const otherBrowsers = {
  Firefox: { installed: firefoxPath, start: startFirefox },
  WebKit: { installed: onPath("WebKitWebDriver") && onPath("Xvfb"), start: startWebKit },
};
