import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";
import { pipeline } from "node:stream/promises";

export const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
  ".zip": "application/zip",
  ".woff2": "font/woff2",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".avif": "image/avif",
};

/** The path that a request asks for, from the site's root; nothing if it is malformed. */
export function pathOf({ url = "/" }: IncomingMessage): string | undefined {
  try {
    const path = decodeURIComponent(url.split("?")[0] ?? "");
    return path.endsWith("/") ? `${path}index.html` : path;
  } catch {
    return undefined;
  }
}

/** The file in `folder` that a path names, unless it leads outside. */
export function fileIn(folder: string, path: string | undefined): string | undefined {
  const file = join(folder, path ?? "..");
  return file.startsWith(folder + sep) ? file : undefined;
}

/** A page of the server's own. `body` is HTML. */
export function sendNotice(response: ServerResponse, status: number, title: string, body: string): void {
  response.writeHead(status, { "content-type": TYPES[".html"], "cache-control": "no-store" }).end(
    `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>${title}</title><body style="font:1.1rem/1.5 system-ui;max-width:40rem;margin:4rem auto;padding:0 1rem"><main><h1>${title}</h1>${body}</main>`,
  );
}

/** Answers a request from a built site. */
export async function sendFile(
  folder: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method !== "GET" && request.method !== "HEAD")
    return void response.writeHead(405, { allow: "GET, HEAD" }).end();
  const file = fileIn(folder, pathOf(request));
  const stats = file ? await stat(file).catch(() => undefined) : undefined;
  if (!file || !stats)
    return sendNotice(response, 404, "No such page", '<p><a href="/">Go to the start of the course</a>.</p>');
  if (stats.isDirectory()) {
    const path = file.slice(folder.length).split(sep).map(encodeURIComponent).join("/");
    return void response
      .writeHead(302, { location: `${path}/${request.url?.match(/\?.*/)?.[0] ?? ""}` })
      .end();
  }
  const etag = `"${stats.size}-${stats.mtimeMs}"`;
  // Every name under assets/ holds a hash of its content.
  const lasting = file.startsWith(join(folder, "assets", sep));
  const headers = { etag, "cache-control": lasting ? "max-age=31536000, immutable" : "no-cache" };
  if (request.headers["if-none-match"] === etag) return void response.writeHead(304, headers).end();
  const type = TYPES[extname(file)] ?? "application/octet-stream";
  response.writeHead(200, { ...headers, "content-type": type, "content-length": stats.size });
  if (request.method === "HEAD") response.end();
  else await pipeline(createReadStream(file), response);
}
