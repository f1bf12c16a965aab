import { locale, SOURCE_LOCALE } from "../../src/text/locale.ts";
import { loadLocale } from "../../src/text/node/catalogue.ts";
import { t } from "../../src/text/translate.ts";

export interface TestLocale {
  tag: string;
  /** Where the built-in course has its pages. */
  folder: string;
  /** A message as those pages word it. */
  say: typeof t;
}

function testLocale(tag: string, folder: string): TestLocale {
  function say(...message: Parameters<typeof t>): string {
    const before = locale();
    loadLocale(tag);
    const words = t(...message);
    loadLocale(before);
    return words;
  }
  return { tag, folder, say };
}

export const ENGLISH = testLocale(SOURCE_LOCALE, "");
export const SPANISH = testLocale("es", "es/");
