// A static server for `npm start`, the tests and the benchmark.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @param {string} folder
 * @param {{ port?: number, host?: string, headers?: Record<string, string> }} [options] port 0 is any free one
 */
export async function serve(folder, { port = 0, host = "127.0.0.1", headers = {} } = {}) {
  const server = createServer(async (request, response) => {
    try {
      // Normalising an absolute path leaves no `..` to climb out of the folder with.
      const path = normalize(decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname));
      const file = join(folder, /[\\/]$/.test(path) ? `${path}index.html` : path);
      const body = await readFile(file);
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache", ...headers }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await once(server.listen(port, host), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { port: address.port, url: `http://localhost:${address.port}/`, close };
}
