import { withIndex } from "../widgets/page/site.ts";
import type { Scripts } from "./scripts/bundle.ts";
import type { Build } from "./steps.ts";

export interface Site extends Build {
  scripts: Scripts;
}

/** Astro bundles the pages apart from the build that runs it, so the two meet at a global. */
export const current = globalThis as { boardworkSite?: Site };

/** The build that a page is being made for. */
export function site(): Site {
  if (!current.boardworkSite) throw new Error("Pages are made by `boardwork build`.");
  return current.boardworkSite;
}

/** The relative way from a page to the site's root. */
export function rootOf({ url }: { url: URL }): string {
  const depth = url.pathname
    .replace(/[^/]*\.html$/, "")
    .split("/")
    .filter(Boolean).length;
  return "../".repeat(depth) || "./";
}

/** A relative link from a page to a path such as `lessons/grids/`. */
export function link(from: { url: URL }, path: string): string {
  return rootOf(from) + withIndex(path);
}
