// A plain static host on loopback, which serves one folder under a sub-path and nothing outside it.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const subPath = "/some/sub-path/";
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export async function host(folder) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(subPath.length) || "index.html";
    const body = pathname.startsWith(subPath) && (await readFile(join(folder, name)).catch(() => null));
    if (body) response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" }).end(body);
    else response.writeHead(404).end();
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${server.address().port}${subPath}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
