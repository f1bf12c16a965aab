import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { filesUnder } from "./files.ts";

export function hashOf(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part).update("\0");
  return hash.digest("hex").slice(0, 10);
}

/** Of the names and contents of all that a folder holds. */
export function hashOfFolder(folder: string): string {
  return hashOf(...filesUnder(folder).flatMap((file) => [file, readFileSync(join(folder, file))]));
}

/** A folder under `cache` that `fill` filled for this key, now or earlier. Only the newest key is kept. */
export async function cachedFolder(
  cache: string,
  key: string,
  fill: (folder: string) => Promise<unknown>,
): Promise<string> {
  const folder = join(cache, hashOf(key));
  if (existsSync(folder)) return folder;
  await mkdir(cache, { recursive: true });
  // Filled under another name, so that an interrupted build leaves nothing that looks whole.
  const draft = await mkdtemp(join(cache, ".draft-"));
  try {
    await fill(draft);
    if (!existsSync(folder)) await rename(draft, folder);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  for (const name of await readdir(cache)) {
    const stale = !name.startsWith(".") && join(cache, name) !== folder;
    if (stale) await rm(join(cache, name), { recursive: true, force: true });
  }
  return folder;
}
