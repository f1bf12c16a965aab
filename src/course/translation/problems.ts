// What `verify` says of a course's translations.

import { globSync } from "node:fs";
import { join } from "node:path";
import { clipped } from "../../text/clipped.ts";
import type { Course } from "../course.ts";
import { entriesOf, isFolder } from "../folders.ts";
import type { Problem } from "../problem.ts";
import { openCatalogue } from "./catalogue.ts";
import { localeFolder, messagesByFile, TRANSLATIONS_FOLDER } from "./extract.ts";
import { INTERFACE_PO, readInterface } from "./interface.ts";
import { localesOf } from "./locales.ts";
import type { CourseMessage } from "./message.ts";
import { isFuzzy, lineOfEntry, type PoFile } from "./po-file.ts";
import { nearestEntry } from "./update.ts";

export interface TranslationReport {
  locale: string;
  /** How many texts the course has. */
  texts: number;
  /** One for each file that lacks translations. Readers get the original there, so these stop nothing. */
  missing: Problem[];
  /** One for each translation whose original has changed. Readers get the new original. */
  outdated: Problem[];
  /** Files that cannot be read, and translations that differ from their originals. */
  faults: Problem[];
}

const quoted = (text: string) => `"${clipped(text, 50)}"`;

/** The translation of an earlier wording of a message, if the file has one. */
function earlierOf({ text }: CourseMessage, file: PoFile, current: Set<string>) {
  const written = file.entries.filter(({ msgstr }) => msgstr[0]?.trim());
  return (
    written.find((entry) => entry.msgid === text && isFuzzy(entry)) ??
    nearestEntry(
      text,
      written.filter(({ msgid }) => !current.has(msgid)),
    )
  );
}

/** `only` holds the folders of the lessons and exercises to look at. */
export async function checkTranslation(
  course: Course,
  locale: string,
  only?: string[],
): Promise<TranslationReport> {
  const report: TranslationReport = { locale, texts: 0, missing: [], outdated: [], faults: [] };
  const folder = localeFolder(course.root, locale);
  const update = `boardwork translate ${locale}`;
  const { files, translate } = openCatalogue(course, locale, report.faults);
  const lacks = (name: string, what: string) =>
    report.missing.push({
      file: join(folder, name),
      line: 1,
      message: `${what}. Run ${update}, and fill in each empty msgstr.`,
    });
  for (const [name, all] of messagesByFile(course)) {
    const current = new Set(all.map(({ text }) => text));
    const chosen = all.filter(({ file }) => only?.some((each) => file.startsWith(join(each, "/"))) ?? true);
    const messages = [
      ...new Map(chosen.map((message) => [`${message.format} ${message.text}`, message])).values(),
    ];
    const file = files.get(name);
    report.texts += messages.length;
    const missing = messages.filter((message) => {
      const known = report.faults.length;
      if (translate(name, message) !== undefined || report.faults.length > known) return false;
      const earlier = file && earlierOf(message, file, current);
      if (!earlier) return true;
      const next = isFuzzy(earlier) ? "Mend" : `Run ${update}, mend`;
      report.outdated.push({
        file: file.file,
        line: lineOfEntry(file, earlier),
        message: `Out of date: the original now says ${quoted(message.text)}. ${next} the translation, and take out "#, fuzzy".`,
      });
      return false;
    });
    if (missing[0]) lacks(name, `${missing.length} not translated, such as ${quoted(missing[0].text)}`);
  }
  const own = only ? undefined : await readInterface(course.root, locale, report.faults);
  if (own && !own.isWhole)
    lacks(INTERFACE_PO, `Only ${own.messages.size} of the buttons and messages are translated`);
  return report;
}

/** Work that has been put where nothing reads it. */
export function strayTranslations(course: Course): Problem[] {
  const folder = join(course.root, TRANSLATIONS_FOLDER);
  const locales = localesOf(course);
  const folders = entriesOf(folder).filter((name) => !locales.includes(name) && isFolder(join(folder, name)));
  const at = (message: string) => (name: string) => ({ file: join(folder, name), line: 1, message });
  return [
    ...folders.map(
      at(
        "Expected a folder named by a language tag, such as fr or pt-BR. Nothing reads this one, so rename it.",
      ),
    ),
    ...globSync("**/*.po.txt", { cwd: folder }).map(
      at("Expected a name that ends in .po. Nothing reads this file, so take the .txt off."),
    ),
  ];
}
