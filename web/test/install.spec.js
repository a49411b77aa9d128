// A newcomer's first commands, in a copy of the source that has no build output and a space in its path.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, relative } from "node:path";
import { expect, root, test } from "./fixtures.js";
import { lot, lotAnswer } from "./samples.js";

const notSource = /^(\.git|\.tools|dist|web\/(valet|page)\.js)$|(node_modules|test-results|cloudflare)$/;
let folder, clone, bin;

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "valet "));
  [clone, bin] = [join(folder, "fresh clone"), join(folder, "bin")];
  cpSync(root, clone, { recursive: true, filter: (path) => !notSource.test(relative(root, path)) });
  mkdirSync(bin);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

/** Runs a command that can download nothing, and that finds and installs programmes in `bin`. */
function run(cwd, command, args, input) {
  const env = { ...process.env, GOPROXY: "off", GOBIN: bin, PATH: bin + delimiter + process.env.PATH };
  return execFileSync(command, args, { cwd, env, input, encoding: "utf8" });
}

test("./build.sh open builds a working page, opens it and prints its address", async ({ page }) => {
  for (const opener of ["open", "xdg-open"]) {
    writeFileSync(join(bin, opener), '#!/bin/sh\nprintf %s "$1" > "$GOBIN/opened"\n', { mode: 0o755 });
  }
  const printed = run(folder, join(clone, "build.sh"), ["open"]);
  const opened = join(bin, "opened");
  await expect.poll(() => existsSync(opened) && readFileSync(opened, "utf8")).toBe(join(clone, "web/index.html"));
  await page.goto(printed.match(/file:\S+/)[0]);
  expect(await page.evaluate((lot) => solve(lot), lot)).toMatchObject({ text: lotAnswer });
});

test("go install gives a working command", () => {
  run(clone, "go", ["install", "./cmd/valet"]);
  expect(run(folder, "valet", ["--version"])).toMatch(/^valet \S+/);
  expect(run(folder, "valet", [], lot)).toBe(`${lotAnswer}\n`);
});

test("another Go module can use the solver", () => {
  const module = join(folder, "other");
  mkdirSync(module);
  writeFileSync(
    join(module, "go.mod"),
    'module other\ngo 1.26\nrequire valet v0.0.0\nreplace valet => "../fresh clone"\n',
  );
  writeFileSync(
    join(module, "main.go"),
    `package main
    import ("context"; "fmt"; "os"; "valet/solver")
    func main() { fmt.Print(solver.Solve(context.Background(), os.Args[1], solver.Options{}).Text) }`,
  );
  expect(run(module, "go", ["run", ".", lot])).toBe(lotAnswer);
});
