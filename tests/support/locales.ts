import { catalogueKey, SOURCE_LOCALE, setLocale } from "../../src/text/locale.ts";
import { catalogueFiles, readCatalogue } from "../../src/text/node/catalogue.ts";
import { t } from "../../src/text/translate.ts";

export interface TestLocale {
  tag: string;
  /** Where the built-in course has its pages. */
  folder: string;
  /** A message as those pages word it. */
  say: typeof t;
}

function testLocale(tag: string, folder: string): TestLocale {
  const read = catalogueFiles(tag).map(readCatalogue);
  function say(...message: Parameters<typeof t>): string {
    setLocale(tag, (english, context) => read[0]?.get(catalogueKey(english, context)));
    const words = t(...message);
    setLocale(SOURCE_LOCALE);
    return words;
  }
  return { tag, folder, say };
}

export const ENGLISH = testLocale(SOURCE_LOCALE, "");
export const SPANISH = testLocale("es", "es/");
