// A static server on loopback, which holds the site under a sub-path as GitHub Pages does.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const SUB_PATH = "/games/so_long/";
/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/** @param {string} folder */
export async function serve(folder) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", site.url).pathname;
    const name = path.slice(SUB_PATH.length) || "index.html";
    const bytes = await readFile(join(site.folder, name)).catch(() => undefined);
    if (!bytes || !path.startsWith(SUB_PATH)) {
      site.missing.push(path);
      response.writeHead(404).end();
      return;
    }
    // With no HTTP cache, only the service worker can make the site work offline.
    const headers = { "content-type": TYPES[extname(name)], "cache-control": "no-store" };
    response.writeHead(200, headers).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    folder,
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    /** @type {string[]} */
    missing: [],
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
