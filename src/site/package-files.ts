import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

function findPackageRoot(folder: string): string {
  if (existsSync(join(folder, "src/site/pages"))) return folder;
  if (dirname(folder) === folder) throw new Error("Boardwork's own files are missing. Install it again.");
  return findPackageRoot(dirname(folder));
}

/** Found by searching, since this code may run from a bundle. Nothing is ever written under it. */
export const PACKAGE_ROOT = findPackageRoot(import.meta.dirname);

/** The files under a folder, as sorted paths from that folder with forward slashes. */
export function filesUnder(folder: string, prefix = ""): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(join(folder, entry.name), `${prefix}${entry.name}/`) : prefix + entry.name,
    )
    .sort();
}
