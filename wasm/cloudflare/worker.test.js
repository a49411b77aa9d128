// Runs the built Worker in workerd, the platform's own runtime, on loopback.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { eight, lot, lotAnswer, robots, shuffledTiles, trappedLot } from "../../web/test/support/samples.js";
import { startProbed } from "./probed.js";

// Wrangler must speak to nothing but its own workerd.
Object.assign(process.env, {
  WRANGLER_SEND_METRICS: "false",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_HIDE_BANNER: "true",
});
const { unstable_startWorker: startWorker } = await import("wrangler");

let worker, address;

before(async () => {
  const dev = {
    server: { hostname: "127.0.0.1", port: 0 },
    remote: false,
    inspector: false,
    watch: false,
    logLevel: "warn",
  };
  worker = await startWorker({ config: "wrangler.toml", dev });
  address = await worker.url;
});

after(() => worker.dispose());

const request = (path, init) => fetch(new URL(path, address), init);

/** Sends a request to /solve, checks what every answer must have, and returns the result with its HTTP status. */
async function ask(body, query = "", method = "POST") {
  const response = await request(`/solve?${query}`, { method, body, duplex: "half" });
  const text = await response.text();
  assert.equal(response.headers.get("Content-Type"), "application/json", `${response.status} ${text}`);
  assert.equal(response.headers.get("Access-Control-Allow-Origin"), "*");
  return { http: response.status, ...JSON.parse(text) };
}

function assertHas(actual, expected) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key]])), expected);
}

const tooLong = (size) => lot.padEnd(size, "\n");
const refused = (http) => ({ http, status: "invalid" });
const cases = {
  "a lot": [() => ask(lot), { http: 200, text: lotAnswer, optimal: true }],
  "an option": [() => ask(lot, "metric=slides"), { http: 200, metric: "slides", lowerBound: 2 }],
  "a lot with no way out": [() => ask(trappedLot), { http: 200, text: "NO" }],
  tiles: [() => ask(eight), { http: 200, steps: 19 }],
  robots: [() => ask(robots), { http: 200, status: "crash" }],
  "a short timeout": [() => ask(shuffledTiles(5), "timeout=100ms"), { http: 200, optimal: false }],
  "the longest body": [() => ask(tooLong(128 << 10)), { http: 200, text: lotAnswer }],
  "no body": [() => ask(), refused(400)],
  "bytes that are not text": [() => ask(new Uint8Array([0, 1, 2, 255])), refused(400)],
  "two puzzles": [() => ask(`${lot}\n\n${eight}`), refused(400)],
  "an unknown option": [() => ask(lot, "colour=red"), refused(400)],
  "a malformed query": [() => ask(lot, "metric=%zz"), refused(400)],
  "a wrong method": [() => ask(undefined, "", "GET"), refused(405)],
  "a body one byte too long": [() => ask(tooLong((128 << 10) + 1)), refused(413)],
  "a long body of unstated length": [() => ask(new Blob([tooLong(1 << 20)]).stream()), refused(413)],
};

for (const [name, [send, expected]] of Object.entries(cases)) {
  test(`answers ${name}`, async () => assertHas(await send(), expected));
}

test("answers a burst of all those at once", async () => {
  const burst = Array(5).fill(Object.values(cases)).flat();
  await Promise.all(burst.map(async ([send, expected]) => assertHas(await send(), expected)));
});

test("allows calls from other sites, and names its methods", async () => {
  const preflight = await request("/solve", { method: "OPTIONS" });
  assert.equal(preflight.status, 204);
  assert.equal(preflight.headers.get("Access-Control-Allow-Origin"), "*");
  assert.match(preflight.headers.get("Access-Control-Allow-Methods"), /POST/);
  assert.equal((await request("/solve", { method: "PUT" })).headers.get("Allow"), "POST, OPTIONS");
});

test("serves the site, and nothing that is not there", async () => {
  const page = await (await request("/")).text();
  const parts = page.match(/valet\.\w+\.js/g).map(async (name) => {
    const part = await request(name);
    assert.equal(part.status, 200, name);
    return part.text();
  });
  assert.ok((await Promise.all(parts)).some((text) => text.includes("solveAll")));
  assert.equal((await request("/elsewhere")).status, 404);
});

// The last request: while it runs, the idle connections of wrangler's proxy go stale.
test("a hard board ends on the budget of work, whatever limits the caller asks for", async () => {
  const result = await ask(shuffledTiles(6), "timeout=0&memory=4GiB&work=1000000000000");
  assertHas(result, { http: 200, status: "solved", optimal: false });
  assert.match(result.reason, /work limit/);
});

test("keeps nothing of a request that it has answered", async (t) => {
  const probed = await startProbed();
  t.after(probed.stop);
  const heldAfter = async (rounds) => {
    for (let i = 0; i < rounds; i++) {
      assert.equal((await probed.solve(lot)).text, lotAnswer);
      // Go lets go of JavaScript's values only when it collects garbage, which long bodies make it do often.
      await probed.solve(tooLong(256 << 10));
    }
    return probed.held();
  };
  const early = await heldAfter(50);
  const late = await heldAfter(150);
  t.diagnostic(`from ${early.references} to ${late.references} references`);
  assert.equal(late.starts, 1);
  assert.ok(late.references - early.references < 150, "Go holds ever more references.");
});

test("a dry run of the deploy succeeds, inside Cloudflare's 63.9 MiB before compression", () => {
  const printed = execFileSync("npm", ["run", "deploy", "--", "--dry-run"], { encoding: "utf8" });
  assert.ok(Number(printed.match(/Total Upload: ([\d.]+) KiB/)[1]) < 63.9 * 1024, printed);
});
