import { existsSync } from "node:fs";
import { cp, mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";

/** Hidden entries, such as a `.git` for publishing, and a host's `CNAME` are the user's own. */
const isOurs = (name: string) => !name.startsWith(".") && name !== "CNAME";

/** A build replaces what its folder holds, so it refuses a folder that holds anything but a build. */
export async function checkOutFolder(outDir: string): Promise<void> {
  if (!existsSync(outDir) || !(await readdir(outDir)).some(isOurs)) return;
  const assets = await readdir(join(outDir, "assets")).catch(() => []);
  if (assets.some((name) => /^page-[0-9a-f]{10}\.js$/.test(name))) return;
  throw new Error(`${outDir} holds other files, which a build would replace. Choose a new or empty folder.`);
}

export async function moveIntoPlace(draft: string, outDir: string): Promise<void> {
  await mkdir(outDir, { recursive: true });
  for (const name of (await readdir(outDir)).filter(isOurs))
    await rm(join(outDir, name), { recursive: true });
  for (const name of await readdir(draft)) {
    const [from, to] = [join(draft, name), join(outDir, name)];
    // Renaming fails across disks.
    await rename(from, to).catch(() => cp(from, to, { recursive: true }));
  }
}
