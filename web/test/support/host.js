// A plain static host on loopback, which serves one folder under a sub-path and nothing outside it.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const subPath = "/some/sub-path/";
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".json": "application/json" };

/** Unset `reachable` to cut it off. `spoilt` names the files whose download is "cut" or "stalled" half-way. */
export async function host(folder, headers = {}) {
  const site = { reachable: true, spoilt: {} };
  const server = createServer(async (request, response) => {
    if (!site.reachable) return request.destroy();
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(subPath.length) || "index.html";
    const body = pathname.startsWith(subPath) && (await readFile(join(folder, name)).catch(() => null));
    const type = types[extname(name)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, ...headers });
    const fault = site.spoilt[name];
    if (fault) response.write(body.subarray(0, body.length >> 1), () => fault === "cut" && response.destroy());
    else response.end(headers["Content-Encoding"] ? gzipSync(body || "") : body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return Object.assign(site, {
    url: `http://127.0.0.1:${server.address().port}${subPath}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  });
}
