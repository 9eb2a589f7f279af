// A static host on loopback, which serves a copy of the site under a path and can be changed or taken down.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const SITE = "dist/site";

const PATH = "/maths/year-9/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export async function startHost() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, host.url);
    host.requests.push(pathname);
    if (host.state === "down") return response.destroy();
    if (host.state === "silent") return;
    if (pathname === `${PATH}index.html`) return response.writeHead(301, { Location: PATH }).end();
    const file = pathname.slice(PATH.length) || "index.html";
    const content = pathname.startsWith(PATH) && (await readFile(join(host.folder, file)).catch(() => undefined));
    // Nothing is left to the browser's own cache, so what works without the host is the service worker's doing.
    const headers = { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream", "Cache-Control": "no-store" };
    response.writeHead(content ? 200 : 404, headers).end(content || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    url: `http://127.0.0.1:${server.address().port}${PATH}`,
    folder: SITE,
    /** `up`, `down` or `silent`. */
    state: "up",
    requests: [],
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
