import type { Course } from "../course/course.ts";
import { loadInterface } from "../course/translation/interface.ts";
import { inLocale, localesOf } from "../course/translation/locales.ts";
import { hasCatalogue, SOURCE_LOCALE } from "../text/locale.ts";
import { canonicalLocale } from "../text/node/catalogue.ts";
import { t } from "../text/translate.ts";
import { UsageError } from "./command.ts";

export const LOCALE_OPTION = {
  locale: {
    type: "string",
    value: "L",
    help: "Write in this locale. By default the course's, or English with --json.",
  },
} as const;

/** The course's own locale that is nearest to `tag`: `es` will do for `es-MX`. */
export function nearestLocale(course: Course, tag: string): string | undefined {
  const all = localesOf(course);
  return all.find((each) => each === tag) ?? all.find((each) => tag.startsWith(`${each}-`));
}

/**
 * Sets the locale of all that a command prints from now on, and gives the course as it reads there. Scripts read JSON,
 * so it stays English unless they ask.
 */
export async function chooseLocale<Chosen extends Course>(
  course: Chosen,
  options: { locale?: string; json?: boolean },
): Promise<Chosen> {
  const usual = options.json ? SOURCE_LOCALE : course.settings.locale;
  const { locale = usual } = options;
  const tag = canonicalLocale(locale);
  const near = tag && nearestLocale(course, tag);
  if (tag) await loadInterface(course.root, tag);
  if (tag && (hasCatalogue() || near || new Intl.Locale(tag).language === "en"))
    return near ? { ...course, ...inLocale(course, near) } : course;
  await loadInterface(course.root, usual);
  throw new UsageError(
    tag
      ? t('There is no translation for the locale "{locale}". Leave out --locale, or use en-GB.', { locale })
      : t('--locale takes a language tag, such as en-GB. Found "{locale}".', { locale }),
  );
}
