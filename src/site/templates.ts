import { mkdtemp, rm } from "node:fs/promises";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { BUILT_IN_ROOT } from "../course/folders.ts";
import { engineHash, sharedFolder } from "./cache.ts";

interface PageTemplate {
  /** Such as `lessons/grids`. The home page is `""`. */
  path: string;
  render(): Promise<string>;
}

export interface Templates {
  /** Every page of the current build, and perhaps some that it does not want. */
  listPages(): Promise<PageTemplate[]>;
}

async function compile(folder: string, scratch: string): Promise<void> {
  process.env.ASTRO_TELEMETRY_DISABLED = "1";
  const [{ build }, { boardwork }] = await Promise.all([import("astro"), import("./integration.ts")]);
  const root = await mkdtemp(join(scratch, "astro-"));
  const [before, mode] = [process.cwd(), process.env.NODE_ENV];
  // Astro writes under the current folder when its output lies outside it.
  process.chdir(root);
  try {
    await build({
      root,
      configFile: relative(root, join(BUILT_IN_ROOT, "astro.config.mjs")),
      cacheDir: "cache",
      outDir: "pages",
      logLevel: "silent",
      integrations: [boardwork(folder)],
      vite: { cacheDir: join(root, "cache/vite") },
    });
  } finally {
    process.chdir(before);
    if (mode === undefined) delete process.env.NODE_ENV;
    else process.env.NODE_ENV = mode;
    await rm(root, { recursive: true, force: true });
  }
}

/** The `.astro` files, compiled. They are the same for every course, so Astro's build runs once for each engine. */
export async function loadTemplates(scratch: string): Promise<Templates> {
  // They import the engine's modules by their full paths.
  const key = `${BUILT_IN_ROOT} ${engineHash()}`;
  const folder = await sharedFolder("templates", key, (draft) => compile(draft, scratch));
  return import(/* @vite-ignore */ pathToFileURL(join(folder, "prerender-entry.mjs")).href);
}
