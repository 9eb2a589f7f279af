// Serves the built site to this computer alone.
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { say } from "slidelab";
import { fail } from "./failure.js";

const SITE = fileURLToPath(new URL("../site", import.meta.url));
const LOOPBACK = "127.0.0.1";

/** A browser keeps the shelf for one port, so the same ones are tried each time. */
const USUAL_PORTS = [1415, 1416, 1417, 1418, 0];

const TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** The site is read once, so no request ever names a path on the disk. */
function siteListener(): RequestListener {
  const names = readdirSync(SITE, { recursive: true, encoding: "utf8" });
  const files = new Map(
    names
      .filter((name) => statSync(join(SITE, name)).isFile())
      .map((name) => [`/${name.replaceAll(sep, "/")}`, readFileSync(join(SITE, name))]),
  );
  return ({ method, url = "/" }, response) => {
    const path = url.replace(/\?.*/s, "").replace(/\/$/, "/index.html");
    const content = files.get(path);
    if (method !== "GET" && method !== "HEAD") return response.writeHead(405, { Allow: "GET, HEAD" }).end();
    if (!content)
      return response.writeHead(404, { "Content-Type": "text/plain; charset=utf-8" }).end(say("serve-not-found"));
    const headers = {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      "Content-Length": content.length,
      "Cache-Control": "no-cache",
      "X-Content-Type-Options": "nosniff",
    };
    return response.writeHead(200, headers).end(content);
  };
}

/** Gives the page's address once it is being served. */
export async function serve(wanted: number | undefined): Promise<string> {
  const server = createServer(siteListener());
  for (const port of wanted === undefined ? USUAL_PORTS : [wanted]) {
    try {
      await once(server.listen(port, LOOPBACK), "listening");
      return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
    } catch (thrown) {
      const { code } = thrown as NodeJS.ErrnoException;
      if (code !== "EADDRINUSE" && code !== "EACCES") throw thrown;
    }
  }
  return fail("system", "port-refused", { port: `${wanted}` });
}
