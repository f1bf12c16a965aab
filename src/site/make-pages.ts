import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { jsonCache } from "../course/json-cache.ts";
import { CourseError } from "../course/problem.ts";
import { hashOf } from "./cache.ts";
import { pageKeys } from "./page-keys.ts";
import { current, pageFile, type Site } from "./site.ts";
import type { Templates } from "./templates.ts";

/** Writes the wanted pages, and draws only those whose sources have changed. Gives their paths. */
export async function makePages(site: Site, templates: Templates): Promise<string[]> {
  const saved = jsonCache<{ key: string; html: string }>(join(site.cache, "pages/latest"));
  const nameOf = (path: string) => hashOf(site.localeFolder + path);
  const keyOf = pageKeys(site);
  const fresh = new Map<string, { key: string; html: string }>();
  const made: string[] = [];
  current.site = site;
  try {
    for (const { path, render } of await templates.listPages()) {
      if (!site.wanted(path)) continue;
      const key = keyOf(path);
      let page = saved.get(nameOf(path));
      if (page?.key !== key) {
        page = { key, html: await render() };
        // A page that names an asset, such as an illustration, must be drawn for that file to be there.
        if (!page.html.includes("assets/")) fresh.set(path, page);
      }
      const file = join(site.outDir, pageFile(site, path));
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, page.html);
      made.push(path);
    }
  } finally {
    current.site = undefined;
  }
  if (site.problems.length > 0) throw new CourseError(site.problems);
  // A file that was saved meanwhile may have been read as it is now, and not as its key has it.
  const keyNow = fresh.size > 0 ? pageKeys(site) : keyOf;
  for (const [path, page] of fresh) if (keyNow(path) === page.key) saved.set(nameOf(path), page);
  return made;
}
