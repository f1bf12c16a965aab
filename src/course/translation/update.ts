// Starts a locale's PO files, or brings them up to date, as msgmerge does. No translation is thrown away.
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { distance } from "fastest-levenshtein";
import { catalogueKey } from "../../text/locale.ts";
import type { Course } from "../course.ts";
import { BUILT_IN_ROOT } from "../folders.ts";
import { CourseError, type Problem } from "../problem.ts";
import { localeFolder, messagesByFile } from "./extract.ts";
import type { CourseMessage } from "./message.ts";
import { type Entry, isFuzzy, type PoFile, poText, readPoFiles, translationIn } from "./po-file.ts";

/** The share of a text that may change, for its old translation still to be offered. */
const MOST_CHANGE = 0.45;

/** The entry whose original is most like `text`, if one is near enough. */
export function nearestEntry(text: string, entries: Entry[]): Entry | undefined {
  const change = ({ msgid }: Entry) => distance(text, msgid) / Math.max(text.length, msgid.length);
  const near = entries
    .map((entry) => [change(entry), entry] as const)
    .filter(([share]) => share <= MOST_CHANGE);
  return near.sort(([a], [b]) => a - b)[0]?.[1];
}

function templateOf(messages: CourseMessage[], root: string): Entry[] {
  const pathOf = (file: string) => relative(file.startsWith(root + sep) ? root : BUILT_IN_ROOT, file);
  return [...Map.groupBy(messages, ({ text }) => text)].map(([msgid, all]) => {
    const lines = (of: (message: CourseMessage) => string) => [...new Set(all.map(of))].join("\n");
    const reference = lines(({ file }) => pathOf(file).replaceAll(sep, "/"));
    return { msgid, msgstr: [""], comments: { extracted: lines(({ role }) => role), reference } };
  });
}

const keyOf = ({ msgctxt = "", msgid }: Entry) => catalogueKey(msgid, msgctxt);
const isWritten = ({ msgstr }: Entry) => Boolean(msgstr[0]?.trim());
const allIn = ({ entries, obsolete }: PoFile) => [...obsolete, ...entries].filter(isWritten);
/** Of two with one key, the finished one is kept, or else the later. */
const byKey = (entries: Entry[]) =>
  new Map(entries.toSorted((a, b) => +isFuzzy(b) - +isFuzzy(a)).map((entry) => [keyOf(entry), entry]));

function merged(blank: Entry, old: Entry | undefined, changed: boolean): Entry {
  if (!old) return blank;
  const fuzzy = changed || isFuzzy(old);
  const previous =
    (isFuzzy(old) && old.comments?.previous) || (changed ? `msgid ${JSON.stringify(old.msgid)}` : "");
  const flag = [fuzzy && "fuzzy", blank.comments?.flag].filter(Boolean).join(", ");
  const comments = { ...blank.comments, translator: old.comments?.translator, flag, previous };
  return { ...blank, msgstr: old.msgstr, comments };
}

export interface Progress {
  file: string;
  translated: number;
  fuzzy: number;
  missing: number;
}

/** `more` holds further templates, by file. Throws a `CourseError`, and writes nothing, if a file cannot be read. */
export function updateLocale(course: Course, locale: string, more = new Map<string, Entry[]>()): Progress[] {
  const folder = localeFolder(course.root, locale);
  const problems: Problem[] = [];
  const old = readPoFiles(folder, problems);
  if (problems.length > 0) throw new CourseError(problems);
  const templates = new Map(more);
  for (const [name, messages] of locale === course.settings.locale ? [] : messagesByFile(course))
    templates.set(name, templateOf(messages, course.root));
  const needed = new Set([...templates.values()].flat().map(keyOf));
  const builtIn =
    course.root === BUILT_IN_ROOT ? [] : readPoFiles(localeFolder(BUILT_IN_ROOT, locale), []).values();
  const memory = byKey([...builtIn, ...old.values()].flatMap(allIn));
  const unused = (file?: PoFile) =>
    [...byKey(file ? allIn(file) : []).values()].filter((each) => !needed.has(keyOf(each)));
  const spare = [...old.values()].flatMap(unused);
  const reused = new Set<Entry>();

  const filled = [...templates].map(([name, template]) => {
    const own = new Map(old.get(name)?.entries.map((entry) => [keyOf(entry), entry]));
    const entries = template.map((blank) => {
      const mine = own.get(keyOf(blank));
      const same = mine && isWritten(mine) ? mine : memory.get(keyOf(blank));
      const near = same || mine ? undefined : nearestEntry(blank.msgid, spare);
      if (near) reused.add(near);
      return merged(blank, same ?? near ?? mine, near !== undefined);
    });
    return [name, entries] as const;
  });

  const wanted = new Map(filled);
  for (const name of new Set([...wanted.keys(), ...old.keys()])) {
    const [file, before, entries = []] = [join(folder, name), old.get(name), wanted.get(name)];
    const obsolete = unused(before)
      .filter((entry) => !reused.has(entry))
      .map(({ comments, ...entry }) => ({
        ...entry,
        comments: { translator: comments?.translator, flag: comments?.flag },
      }));
    const text = poText(locale, { headers: before?.headers ?? {}, entries, obsolete });
    if (entries.length + obsolete.length === 0) rmSync(file);
    else if (text !== before?.source) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(`${file}~`, text);
      renameSync(`${file}~`, file);
    }
  }
  return filled.map(([name, entries]) => {
    const [translated, fuzzy] = [entries.filter(translationIn).length, entries.filter(isFuzzy).length];
    return { file: join(folder, name), translated, fuzzy, missing: entries.length - translated - fuzzy };
  });
}
