import type { Course } from "../course.ts";
import { BUILT_IN_ROOT } from "../folders.ts";
import type { Problem } from "../problem.ts";
import { differenceOf } from "./differences.ts";
import { localeFolder } from "./extract.ts";
import { INTERFACE_PO } from "./interface.ts";
import type { CourseMessage } from "./message.ts";
import { type Entry, lineOfEntry, type PoFile, readPoFiles, translationIn } from "./po-file.ts";

/** A locale's PO files. A translation that differs from its original is added to `problems`, and is not used. */
export function openCatalogue({ root, lessons, exercises }: Course, locale: string, problems: Problem[]) {
  const files = readPoFiles(localeFolder(root, locale), problems, INTERFACE_PO);
  const includes =
    root !== BUILT_IN_ROOT && [...lessons, ...exercises].some(({ folder }) => !folder.startsWith(root));
  const builtIn = includes ? readPoFiles(localeFolder(BUILT_IN_ROOT, locale), []).values() : [];
  const written = new Map<string, { file: PoFile; entry: Entry }[]>();
  for (const file of [...files.values(), ...builtIn])
    for (const entry of file.entries.filter(translationIn))
      written.getOrInsert(entry.msgid, []).push({ file, entry });

  /** From the file `name`, or else from another, so that text which has moved stays translated. */
  function translate(name: string, message: CourseMessage): string | undefined {
    const all = written.get(message.text) ?? [];
    const own = all.find(({ file }) => file === files.get(name));
    if (!own)
      return all.map(({ entry }) => translationIn(entry)).find((text) => !differenceOf(message, text));
    const fault = differenceOf(message, translationIn(own.entry));
    if (!fault) return translationIn(own.entry);
    problems.push({ file: own.file.file, line: lineOfEntry(own.file, own.entry), message: fault });
    return undefined;
  }

  return { files, translate };
}
