import type { Course } from "../course/course.ts";
import type { Step } from "../course/ramp/measure.ts";
import type { SiteLocale } from "../widgets/page/site.ts";
import type { Assets } from "./assets.ts";
import type { Prose } from "./markdown/prose.ts";

/** What each step of a build is given. The steps run once for each locale. */
export interface Build extends Assets, Prose {
  /** In this locale. */
  course: Course;
  /** Where this locale's pages go: `es/`, or `""` for the course's own. All locales share `assets/`. */
  localeFolder: string;
  /** All that the site has, the course's own first. */
  locales: SiteLocale[];
  /** Some of the interface has no translation in this locale. */
  partlyEnglish: boolean;
  /** Where the site is being put together. It is moved into place once every step has passed. */
  outDir: string;
  /** A folder of the course's for anything worth keeping between builds. */
  cache: string;
  solutions: boolean;
  zip: boolean;
  /** What the cells show. A step sets it, if the build has the reference. */
  taught?: Step[];
  /** Whether a page such as `lessons/grids` is part of this build, in this locale. */
  wanted(page: string): boolean;
}
