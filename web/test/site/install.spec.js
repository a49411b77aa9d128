// A newcomer's first commands, in a copy of the source that has no build output and a space in its path.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, relative } from "node:path";
import { expect, root, test } from "../support/fixtures.js";
import { host } from "../support/host.js";
import { lot, lotAnswer, shuffledTiles } from "../support/samples.js";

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
  return execFileSync(command, args, { cwd, env, input, encoding: "utf8", stdio: "pipe", timeout: 50_000 });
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

/** Uses each export as a caller would, and is type-checked too. */
const caller = `
  import { check, generate, solve, solveAll } from "valet";
  const made = await generate({ slides: 7, count: 2, seed: 1 });
  const results = await solveAll(made.puzzles.join("\\n"), { metric: "slides" });
  const stop = new AbortController();
  /** @param {import("valet").Progress} progress */
  const onProgress = ({ best }) => best && stop.abort();
  const stopped = await solve(${JSON.stringify(shuffledTiles(6))}, { timeout: 0, signal: stop.signal, onProgress });
  console.log(JSON.stringify([
    results.map(({ slides }) => slides),
    stopped.limit,
    (await generate({ slides: 40 }, { signal: AbortSignal.timeout(50) })).error?.message.split(" ")[0],
    (await check(${JSON.stringify(lot)}, "Cs Ae3")).status,
    (await check(${JSON.stringify(lot)}, "Cs", { metric: "miles" })).status,
    // @ts-expect-error
    (await generate({ slide: 7 })).error?.message.includes('"slide"'),
  ]));`;
const callerPrints = JSON.stringify([[7, 7], "stopped", "Stopped", "shortest", "invalid", true]);

test("the npm package works from its tarball: in Node, in a browser and for tsc", async ({ page, faults }) => {
  const project = join(folder, "project");
  mkdirSync(project);
  run(clone, "./build.sh", ["package"]);
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  writeFileSync(join(project, "caller.js"), caller);
  run(project, "npm", ["install", "--offline", "--no-audit", join(clone, "dist/valet.tgz")]);
  const { version } = JSON.parse(readFileSync(join(project, "node_modules/valet/package.json")));
  expect(run(clone, "go", ["run", "./cmd/valet", "--version"])).toBe(`valet ${version}\n`);

  expect(run(project, "node", ["caller.js"]).trim()).toBe(callerPrints); // and Node has exited by itself
  const strictly = "--noEmit --strict --allowJs --checkJs --module nodenext --target es2022 caller.js";
  run(project, join(root, "web/test/node_modules/.bin/tsc"), strictly.split(" "));

  const importMap = '<script type="importmap">{"imports": {"valet": "./node_modules/valet/index.js"}}</script>';
  const icon = '<link rel="icon" href="data:,">';
  writeFileSync(join(project, "index.html"), `${icon}${importMap}<script type="module" src="caller.js"></script>`);
  const server = await host(project);
  faults.allow(new RegExp(`^request: ${server.url}`));
  const [printed] = await Promise.all([page.waitForEvent("console"), page.goto(server.url)]);
  expect(printed.text()).toBe(callerPrints);
  server.close();
});

test("the GitHub Pages recipe publishes twice, with a name that only the repository has", () => {
  const [recipe] = readFileSync(join(root, "docs/hosting.md"), "utf8").match(/^\.\/build\.sh && \([^`]*/m);
  const script = `
    set -e
    unset GIT_AUTHOR_NAME GIT_AUTHOR_EMAIL GIT_COMMITTER_NAME GIT_COMMITTER_EMAIL
    export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
    git init -q --bare origin.git && git clone -q origin.git publisher && cd publisher
    git config user.name Publisher && git config user.email publisher@example.com
    echo 'rm -rf dist; mkdir dist; touch "dist/$RELEASE"' > build.sh && chmod +x build.sh
    for RELEASE in first second; do export RELEASE; { ${recipe} } >/dev/null; done
    git -C ../origin.git log --format=%an gh-pages && git -C ../origin.git ls-tree --name-only gh-pages`;
  expect(run(folder, "sh", ["-c", script])).toBe("Publisher\nPublisher\nfirst\nsecond\n");
});
