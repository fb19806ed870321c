import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** Serves a folder on a free port, as it is at each request. */
export async function serve(folder, { headers = {} } = {}) {
  const setHeaders = (response) => response.setHeaders(new Map(Object.entries(headers)));
  const server = createServer(sirv(folder, { dev: true, etag: true, setHeaders }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { port, url: `http://localhost:${port}/`, close };
}

/** Serves a folder until a test ends, and gives its address. */
export async function serveDuring(t, folder) {
  const { url, close } = await serve(folder);
  t.after(close);
  return url;
}
