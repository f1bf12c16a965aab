import type { ByLanguage } from "../course/course.ts";
import type { Language } from "../languages/language.ts";

export function mapLanguages<T, U>(
  values: ByLanguage<T>,
  change: (value: T, language: Language) => U,
): ByLanguage<U> {
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key, change(value, key as Language)]),
  );
}
