// Boardwork's own messages, for a locale that Boardwork has no catalogue of, or that a course words otherwise.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { po } from "gettext-parser";
import { catalogueKey, SOURCE_LOCALE } from "../../text/locale.ts";
import { CATALOGUES, catalogueFiles, loadLocale } from "../../text/node/catalogue.ts";
import { mismatch } from "../../text/node/faults.ts";
import { BUILT_IN_ROOT } from "../folders.ts";
import type { Problem } from "../problem.ts";
import { localeFolder } from "./extract.ts";
import { type Entry, entriesIn, lineOfEntry, readPoFile, translationIn } from "./po-file.ts";

export const INTERFACE_PO = "interface.po";

/** A translator starts at the top, and may stop anywhere. So what every learner sees comes first, and commands last. */
const ORDER = [
  /^src\/(site\/(layout|components|pages\/(index|lessons|exercises))|widgets\/(page|workbench|features\/(exercise|activities|outline)))/,
  /^src\/(grading|languages|tutor|boards|course)/,
  /^(?!.*(teach|classroom|server|cli))/,
  /^(?!src\/cli)/,
  /./,
];
const rankOf = (file: string) => ORDER.findIndex((place) => place.test(file));

const languageOf = (tag: string) => new Intl.Locale(tag).language;
const fileOf = (root: string, locale: string) => join(localeFolder(root, locale), INTERFACE_PO);

function hasBuiltInInterface(locale: string): boolean {
  return languageOf(locale) === languageOf(SOURCE_LOCALE) || catalogueFiles(locale).length > 0;
}

/** Its parsers are slow to load, and so is reading all the source. */
async function ownCalls() {
  const { extractMessages, templateOf } = await import("../../text/node/template.ts");
  const calls = extractMessages(BUILT_IN_ROOT).sort((a, b) => rankOf(a.file) - rankOf(b.file));
  return { calls, template: () => entriesIn(po.parse(templateOf(calls)).translations) };
}

/** The entries that a locale's `interface.po` should have, if it needs one or has one. */
export async function interfaceTemplate(root: string, locale: string): Promise<Entry[] | undefined> {
  if (hasBuiltInInterface(locale) && !existsSync(fileOf(root, locale))) return undefined;
  // A line's number would change with every release.
  return (await ownCalls()).template().map(({ comments, ...entry }) => ({
    ...entry,
    comments: {
      ...comments,
      reference: [...new Set(comments?.reference?.replace(/:\d+/g, "").split("\n"))].join("\n"),
    },
  }));
}

/** The course's usable translations, by `catalogueKey`, and whether every message has one. */
export async function readInterface(root: string, locale: string, problems: Problem[]) {
  const messages = new Map<string, string>();
  const path = fileOf(root, locale);
  const file = existsSync(path) ? readPoFile(path, problems) : undefined;
  if (!file) return { messages, isWhole: hasBuiltInInterface(locale) };
  const calls = new Map(
    (await ownCalls()).calls.map((call) => [
      catalogueKey(call.english ?? "", call.context ?? undefined),
      call,
    ]),
  );
  for (const entry of file.entries.filter(translationIn)) {
    const key = catalogueKey(entry.msgid, entry.msgctxt);
    const call = calls.get(key);
    const fault = call && mismatch(translationIn(entry), call);
    if (call && !fault) messages.set(key, translationIn(entry));
    else if (fault) {
      const message = `Expected the original's {arguments} and <tags>, but found a translation that ${fault}. Keep the words plural, select, one and other in English, and write an apostrophe before a { as ’.`;
      problems.push({ file: path, line: lineOfEntry(file, entry), message });
    }
  }
  return { messages, isWhole: hasBuiltInInterface(locale) || messages.size === calls.size };
}

/** Words all messages in this locale from now on, the course's way where it has one. Says whether any stay English. */
export async function loadInterface(
  root: string,
  locale: string,
  problems: Problem[] = [],
): Promise<boolean> {
  const { messages, isWhole } = await readInterface(root, locale, problems);
  loadLocale(locale, CATALOGUES, messages);
  return !isWhole;
}
