import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

/** As on a school's old server: no .wasm, no .mjs. */
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export interface Server {
  /** The folder's address, ending in a slash. */
  url: string;
  /** Every path asked for, in order. */
  requests: string[];
  /** Paths that match get no answer, as on a line that has stalled. */
  stalled?: RegExp;
  close(): Promise<void>;
}

/** Serves a folder on loopback, under a sub-path. */
export async function serveFolder(folder: string, base = "/school/course/"): Promise<Server> {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    requests.push(pathname);
    if (served.stalled?.test(pathname)) return;
    try {
      if (!pathname.startsWith(base)) throw new Error("Outside the site");
      const file = join(
        folder,
        decodeURIComponent(pathname.slice(base.length)),
        pathname.endsWith("/") ? "index.html" : "",
      );
      const body = await readFile(file);
      response
        .writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" })
        .end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const served: Server = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
  return served;
}
