import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};
const CHUNK = 32_768;
const bodies = new Map<string, Buffer>();

/** A good static host, alike for Boardwork and its baselines: right types, gzip and caching, over one shared link. */
export async function serveWell(folders: Record<string, string>, bitsPerSecond = Number.POSITIVE_INFINITY) {
  let linkFreeAt = 0;
  const server = createServer(async (request, response) => {
    const [, name = "", ...rest] = new URL(request.url ?? "", "http://localhost").pathname.split("/");
    const file = join(folders[name] ?? "", ...rest);
    if (!folders[name] || !existsSync(file)) return void response.writeHead(404).end();
    const type = TYPES[extname(file)];
    const body = bodies.getOrInsertComputed(file, () =>
      type ? gzipSync(readFileSync(file)) : readFileSync(file),
    );
    response.writeHead(200, {
      "cache-control": "max-age=600",
      "content-length": body.length,
      ...(type ? { "content-type": type, "content-encoding": "gzip" } : {}),
    });
    for (let start = 0; start < body.length && !response.destroyed; start += CHUNK) {
      const chunk = body.subarray(start, start + CHUNK);
      linkFreeAt = Math.max(linkFreeAt, performance.now() - 20) + (chunk.length * 8000) / bitsPerSecond;
      if (linkFreeAt > performance.now()) await pause(linkFreeAt - performance.now());
      response.write(chunk);
    }
    response.end();
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
