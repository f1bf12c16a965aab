import { posix } from "node:path";
import type { Problem } from "../course/problem.ts";
import { type SiteLocale, withIndex } from "../widgets/page/site.ts";
import type { Build } from "./build-context.ts";
import type { Scripts } from "./scripts/bundle.ts";

export interface Site extends Build {
  scripts: Scripts;
  /** Authors' errors that only show when a page is drawn. */
  problems: Problem[];
}

/** Set while Astro runs, since it has no way to hand a value to every page and component. */
export const current: { site?: Site } = {};

/** The build that a page is being made for. */
export function site(): Site {
  if (!current.site) throw new Error("Pages are made by `boardwork build`.");
  return current.site;
}

/** `place` is the `file:line` that every MDX component is given. The build fails once all pages have been tried. */
export function reportProblem(place: string, message: string): void {
  const [, file = place, line = 1] = /^(.*):(\d+)$/s.exec(place) ?? [];
  const { problems } = site();
  const known = problems.some(
    (each) => each.file === file && each.line === Number(line) && each.message === message,
  );
  if (!known) problems.push({ file, line: Number(line), message });
}

/** A page's file, from the site's root. */
export function pageFile({ localeFolder }: Build, page: string): string {
  return localeFolder + (page === "404" ? "404.html" : posix.join(page, "index.html"));
}

/** Astro's addresses leave out the locale's folder. */
function depthOf({ url }: { url: URL }): number {
  return url.pathname
    .replace(/[^/]*\.html$/, "")
    .split("/")
    .filter(Boolean).length;
}

/** The relative way from a page to the site's root, where the files are that all locales share. */
export function rootOf(from: { url: URL }): string {
  return "../".repeat(depthOf(from) + (site().localeFolder ? 1 : 0)) || "./";
}

/** A relative link from a page to another in its locale, such as `lessons/grids/`. */
export function link(from: { url: URL }, path: string): string {
  return ("../".repeat(depthOf(from)) || "./") + withIndex(path);
}

/** A relative link from a page to itself in another locale. */
export function linkInLocale(from: { url: URL }, { folder }: SiteLocale): string {
  return rootOf(from) + folder + withIndex(from.url.pathname.slice(1));
}
