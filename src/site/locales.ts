import type { Course } from "../course/course.ts";
import { localesOf } from "../course/translation/locales.ts";
import type { SiteLocale } from "../widgets/page/site.ts";

/** The course's own locale stands at the site's root, and each translation in a folder named by its tag. */
export function siteLocales(course: Course): SiteLocale[] {
  return localesOf(course).map((tag, index) => ({ tag, folder: index === 0 ? "" : `${tag}/` }));
}

const languageOf = (tag: string) => new Intl.Locale(tag).language;

/** What a locale's own readers call it. Its region is named only where two share a language. */
export function localeName(tag: string, all: SiteLocale[]): string {
  const isAlone = all.filter((each) => languageOf(each.tag) === languageOf(tag)).length === 1;
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(isAlone ? languageOf(tag) : tag) ?? tag;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(tag));
}
