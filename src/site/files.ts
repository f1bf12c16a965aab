import { readdirSync } from "node:fs";
import { join } from "node:path";

/** The files under a folder, as sorted paths from that folder with forward slashes. */
export function filesUnder(folder: string, prefix = ""): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory()
        ? filesUnder(join(folder, entry.name), `${prefix}${entry.name}/`)
        : prefix + entry.name,
    )
    .sort();
}
