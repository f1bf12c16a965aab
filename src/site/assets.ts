import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { cachedFolder, hashOf } from "./cache.ts";

/**
 * Fills a build's `assets/`. Every name holds a hash of its content, so two builds never mix, and
 * what is the same in two locales is there once.
 */
export function createAssets(outDir: string, cache: string) {
  const paths: Record<string, string> = {};
  mkdirSync(join(outDir, "assets"), { recursive: true });

  /** Returns the file's path from the site's root. */
  function addFile(name: string, content: string | Uint8Array): string {
    const extension = extname(name);
    const stem = name.slice(0, name.length - extension.length).replace(/[^\w-]+/g, "-");
    const path = `assets/${stem}-${hashOf(content)}${extension}`;
    writeFileSync(join(outDir, path), content);
    return path;
  }

  /** Data whose path other data holds, so that it adds nothing to the list that every page loads. */
  function addUnlistedData(name: string, value: unknown): string {
    const json = JSON.stringify(JSON.stringify(value));
    return addFile(`${name}.js`, `(self.boardworkData??={})[${JSON.stringify(name)}]=JSON.parse(${json});\n`);
  }

  return {
    paths,
    addFile,

    /** JSON that a page reads with `loadData(name)`. */
    addData(name: string, value: unknown): void {
      paths[`data/${name}`] = addUnlistedData(name, value);
    },
    addUnlistedData,

    /** A folder that a page finds with `assetUrl(name)`. `fill` runs only when `key` is new. */
    async addAssets(name: string, key: string, fill: (folder: string) => Promise<unknown>): Promise<void> {
      const folder = await cachedFolder(join(cache, name), key, fill);
      // A cached folder's name ends in the hash of its content.
      paths[name] = `assets/${name}-${basename(folder).split("-").at(-1)}/`;
      cpSync(folder, join(outDir, paths[name]), { recursive: true, force: false });
    },
  };
}

export type Assets = ReturnType<typeof createAssets>;
