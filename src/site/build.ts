import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { basename, join, posix, resolve } from "node:path";
import type { Course } from "../course/course.ts";
import { BUILT_IN_ROOT, workFolder } from "../course/folders.ts";
import type { Problem } from "../course/problem.ts";
import { loadInterface } from "../course/translation/interface.ts";
import { inLocale } from "../course/translation/locales.ts";
import { loadLocale } from "../text/node/catalogue.ts";
import type { SiteLocale } from "../widgets/page/site.ts";
import { createAssets } from "./assets.ts";
import { astroFolder } from "./astro-root.ts";
import { rereadEngine, sharedCache } from "./cache.ts";
import { linkPages } from "./link-pages.ts";
import { siteLocales } from "./locales.ts";
import { makePages } from "./make-pages.ts";
import { createHighlighter } from "./markdown/highlight.ts";
import { createProse } from "./markdown/prose.ts";
import { checkOutFolder, moveIntoPlace } from "./out-folder.ts";
import { bundleScripts } from "./scripts/bundle.ts";
import type { Site } from "./site.ts";
import { ASSET_STEPS, FINISHING_STEPS } from "./steps.ts";
import { loadTemplates } from "./templates.ts";

export interface BuildOptions {
  course: Course;
  outDir: string;
  /** Whether learners can open model solutions. By default they can. */
  solutions?: boolean;
  /** Makes only these pages and those under them, such as `lessons/grids` or `es/play`. The home page is `""`. */
  only?: string[];
  /** Also puts `<course id>.zip`, which holds the site, inside it. */
  zip?: boolean;
  /** Hears of each of `only` that names no page, and may throw to leave `outDir` as it was. */
  onNoSuchPage?: (chosen: string) => void;
  /** Hears of each faulty translation. The original stands in for it. */
  onUnusedTranslation?: (problem: Problem) => void;
}

/** Whether `page` is `chosen`, or lies under it. A path that ends in `index.html` names one page alone. */
function isWithin(page: string, chosen: string): boolean {
  const path = chosen.replace(/^\/|\/$/g, "");
  if (basename(path) === "index.html") return posix.join(page, "index.html") === path;
  return `${page}/`.startsWith(`${path}/`);
}

async function buildNow({
  course: original,
  outDir,
  solutions = true,
  only,
  zip = false,
  onNoSuchPage,
  onUnusedTranslation,
}: BuildOptions): Promise<void> {
  await checkOutFolder(outDir);
  rereadEngine();
  const cache = resolve(workFolder(original.root), "site-cache");
  await mkdir(cache, { recursive: true });
  const scratch = astroFolder(cache, BUILT_IN_ROOT);
  await mkdir(scratch, { recursive: true });
  const work = await mkdtemp(join(scratch, "build-"));
  const draft = join(work, "site");
  const highlighter = await createHighlighter(cache);
  const locales = siteLocales(original);
  const made: string[] = [];

  async function buildLocale({ tag, folder }: SiteLocale): Promise<void> {
    const fromRoot = (page: string) => (folder + page).replace(/\/$/, "");
    const partlyEnglish = await loadInterface(original.root, tag);
    const course = inLocale(original, tag);
    for (const problem of course.translation?.problems ?? []) onUnusedTranslation?.(problem);
    const site: Site = {
      course,
      localeFolder: folder,
      locales,
      partlyEnglish,
      solutions,
      zip,
      cache,
      problems: [],
      outDir: draft,
      wanted: (page) =>
        (course.hasGames || !/^play(\/|$)/.test(page)) &&
        (only?.some((chosen) => isWithin(fromRoot(page), chosen)) ?? true),
      scripts: await bundleScripts(sharedCache()),
      ...createAssets(draft, sharedCache()),
      ...createProse(highlighter),
    };
    for (const step of ASSET_STEPS) await step(site);
    const pages = await makePages(site, await loadTemplates(work));
    linkPages(site, pages);
    made.push(...pages.map(fromRoot));
  }

  try {
    await mkdir(draft);
    const folderOf = (chosen: string) =>
      locales.findLast(({ folder }) => `${chosen.replace(/^\//, "")}/`.startsWith(folder))?.folder;
    for (const locale of locales)
      if (only?.some((chosen) => folderOf(chosen) === locale.folder) ?? true) await buildLocale(locale);
    for (const chosen of only ?? []) if (!made.some((page) => isWithin(page, chosen))) onNoSuchPage?.(chosen);
    await loadInterface(original.root, original.settings.locale);
    for (const step of FINISHING_STEPS) await step({ course: original, outDir: draft, zip });
    await moveIntoPlace(draft, outDir);
  } finally {
    loadLocale(original.settings.locale);
    highlighter.save();
    await rm(work, { recursive: true, force: true });
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** Builds the static site. A build that fails leaves `outDir` as it was. Builds in one process take turns. */
export function buildSite(options: BuildOptions): Promise<void> {
  const outDir = resolve(options.outDir);
  const build = queue.then(() => buildNow({ ...options, outDir }));
  queue = build.catch(() => {});
  return build;
}
