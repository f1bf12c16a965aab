import { createHash } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";

const STALE_AFTER = 30 * 24 * 60 * 60 * 1000;
let root: string | undefined;

/** The user's cache folder; where that cannot be written, a private temporary one. */
function cacheRoot(): string {
  if (root) return root;
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const base = XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache");
  const folder = join(base, "boardwork", "sandbox");
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    root = realpathSync(folder);
  } catch {
    const temporary = realpathSync(mkdtempSync(join(tmpdir(), "boardwork-")));
    process.on("exit", () => rmSync(temporary, { recursive: true, force: true }));
    root = temporary;
  }
  return root;
}

/** A hash of these texts and of every file under these folders. */
export function fingerprint(texts: string[], folders: string[] = []): string {
  const hash = createHash("sha256").update(texts.join("\n"));
  for (const folder of folders) {
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
      /\.(ts|py)$/.test(name),
    );
    for (const name of files.sort()) hash.update(name).update(readFileSync(join(folder, name)));
  }
  return hash.digest("hex").slice(0, 12);
}

const making = new Map<string, Promise<string>>();

async function fill(path: string, make: () => Promise<string | Uint8Array>): Promise<string> {
  const now = new Date();
  if (existsSync(path)) {
    utimesSync(path, now, now);
    return path;
  }
  // Written aside and then moved, since another process may be making or reading the same file.
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, await make());
  renameSync(draft, path);
  for (const other of readdirSync(cacheRoot()).map((name) => join(cacheRoot(), name))) {
    const used = statSync(other, { throwIfNoEntry: false })?.mtimeMs ?? now.getTime();
    if (now.getTime() - used > STALE_AFTER) rmSync(other, { force: true });
  }
  return path;
}

/** The path of a cached file, which is made if need be. Its name must hold a fingerprint of all that goes into it. */
export function cached(name: string, make: () => Promise<string | Uint8Array>): Promise<string> {
  const path = join(cacheRoot(), name);
  if (!making.has(path)) making.set(path, fill(path, make));
  return making.get(path) as Promise<string>;
}
