import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { po } from "gettext-parser";
import { type Catalogue, catalogueKey, setLocale } from "../locale.ts";
import { MIRRORED_LOCALE, mirroredTranslation, PSEUDO_LOCALE, pseudoTranslation } from "./pseudo.ts";

/** Holds a `<locale>.po` for each translation. */
export const CATALOGUES = join(import.meta.dirname, "../catalogues");

/** The usual spelling of a BCP 47 tag, or nothing if it is not one or names no known language. */
export function canonicalLocale(tag: string): string | undefined {
  try {
    const found = new Intl.Locale(tag);
    const names = new Intl.DisplayNames(tag, { type: "language", fallback: "none" });
    return names.of(found.language) ? found.toString() : undefined;
  } catch {
    return undefined;
  }
}

export function directionOf(tag: string): "ltr" | "rtl" {
  const found = new Intl.Locale(tag) as Intl.Locale & { getTextInfo(): { direction?: string } };
  return found.getTextInfo().direction === "rtl" ? "rtl" : "ltr";
}

/** A PO file's entries, by `catalogueKey`. One that is untranslated, or marked as needing work, is empty. */
export function readCatalogue(file: string): Map<string, string> {
  const entries = Object.values(po.parse(readFileSync(file)).translations).flatMap(Object.values);
  return new Map(
    entries
      .filter(({ msgid }) => msgid !== "")
      .map(({ msgid, msgctxt, msgstr: [text = ""], comments }) => [
        catalogueKey(msgid, msgctxt),
        /\bfuzzy\b/.test(comments?.flag ?? "") ? "" : text,
      ]),
  );
}

/** Boardwork's own files for a locale. `es-MX` takes from `es` what its own file lacks. */
export function catalogueFiles(tag: string, folder = CATALOGUES): string[] {
  const subtags = tag.split("-");
  return subtags
    .map((_, index) => join(folder, `${subtags.slice(0, subtags.length - index).join("-")}.po`))
    .filter((file) => existsSync(file));
}

function catalogueOf(tag: string, all: Map<string, string>[]): Catalogue | undefined {
  if (tag === PSEUDO_LOCALE) return pseudoTranslation;
  if (tag === MIRRORED_LOCALE) return mirroredTranslation;
  const found = all.filter(({ size }) => size > 0);
  if (found.length === 0) return undefined;
  return (english, context) =>
    found.map((entries) => entries.get(catalogueKey(english, context))).find(Boolean);
}

let ownMessages = "";

/** What a course adds to the current catalogue, for the keys of caches. */
export const catalogueText = () => ownMessages;

/**
 * Sets the locale of a command or a build. A course's `own` translations, by `catalogueKey`, come before Boardwork's.
 * What neither has stays English.
 */
export function loadLocale(tag: string, folder = CATALOGUES, own = new Map<string, string>()): void {
  ownMessages = JSON.stringify([...own]);
  setLocale(tag, catalogueOf(tag, [own, ...catalogueFiles(tag, folder).map(readCatalogue)]));
}
