// A course's gettext files.
import { isUtf8 } from "node:buffer";
import { globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { type GetTextTranslation, po } from "gettext-parser";
import { catalogueKey } from "../../text/locale.ts";
import { readRequired } from "../files.ts";
import type { Problem } from "../problem.ts";

const MOST_BYTES = 5_000_000;

export type Entry = GetTextTranslation;

export interface PoFile {
  file: string;
  source: string;
  lines: Map<string, number>;
  headers: Record<string, string>;
  entries: Entry[];
  /** Translations of what the course no longer says. */
  obsolete: Entry[];
}

export const isFuzzy = (entry: Entry) => /\bfuzzy\b/.test(entry.comments?.flag ?? "");

/** Empty if it is not translated, or is marked as needing work. */
export const translationIn = (entry?: Entry) =>
  entry && !isFuzzy(entry) ? (entry.msgstr[0]?.trim() ?? "") : "";

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const LINE = new RegExp(String.raw`^\s*(#.*|((msgctxt|msgid|msgstr)\s+)?${STRING})?\s*$`);

/** A wrong guess at an alphabet would be written back over the translator's work. */
function encodingProblem(file: string): Problem | undefined {
  const bytes = readFileSync(file);
  if (isUtf8(bytes) || getBOMEncoding(bytes)?.startsWith("utf-16")) return undefined;
  const message =
    "Expected a file saved as UTF-8, but found another encoding, such as ANSI. Open it, and save it again as UTF-8.";
  return { file, line: 1, message };
}

/** The parser passes over a stray quote, and would cut a translation short without a word. */
function syntaxProblem(file: string, source: string): Problem | undefined {
  const lines = source.split("\n");
  const index = lines.findIndex((line) => !LINE.test(line));
  if (index < 0) return undefined;
  const message = `Expected msgid or msgstr, and text between two straight " marks, not curly ones, but found ${lines[index]?.trim().slice(0, 60)}. Inside the text, write \\" for a quote, and \\n for a new line.`;
  return { file, line: index + 1, message };
}

const TEXT = String.raw`\s+((?:${STRING}\s*)+)`;
const ENTRY = new RegExp(String.raw`^[ \t]*(?:(?:msgctxt${TEXT})?msgid${TEXT}(msgstr${TEXT})?|msg)`, "gm");
const joined = (strings = "") =>
  [...strings.matchAll(new RegExp(STRING, "g"))].map(([each]) => each.slice(1, -1)).join("");

/**
 * The line of each entry's `msgstr`, by its key. The parser's own validation would do, but it takes a text such as
 * "constructor" for one that it has seen already.
 */
function linesOfEntries(file: string, source: string): Map<string, number> | Problem {
  const lines = new Map<string, number>();
  let [line, at] = [1, 0];
  for (const { 0: whole, 1: context, 2: msgid, 3: msgstr = "", index } of source.matchAll(ENTRY)) {
    const start = msgstr ? index + whole.length - msgstr.length : index;
    line += source.slice(at, start).split("\n").length - 1;
    at = start;
    const key = catalogueKey(joined(msgid), joined(context));
    if (!msgstr)
      return {
        file,
        line,
        message: "Expected a msgid and then one msgstr, but found one without the other.",
      };
    if (lines.has(key))
      return {
        file,
        line,
        message: `Expected each msgid once, but found this one on line ${lines.get(key)} too. Keep one.`,
      };
    lines.set(key, line);
  }
  return lines;
}

export const entriesIn = (table: Record<string, Record<string, Entry>> = {}) =>
  Object.values(table)
    .flatMap(Object.values)
    .filter(({ msgid }) => msgid !== "");

export function readPoFile(file: string, problems: Problem[]): PoFile | undefined {
  const refuse = (problem: Problem) => void problems.push(problem);
  if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MOST_BYTES)
    return refuse({ file, line: 1, message: "Expected a PO file of at most 5 MB, but found a larger one." });
  const source = readRequired(file, problems);
  if (source === undefined) return undefined;
  const fault = encodingProblem(file) ?? syntaxProblem(file, source);
  if (fault) return refuse(fault);
  const lines = linesOfEntries(file, source);
  if (!(lines instanceof Map)) return refuse(lines);
  const { headers = {}, translations, obsolete } = po.parse(source);
  return { file, source, lines, headers, entries: entriesIn(translations), obsolete: entriesIn(obsolete) };
}

/** A locale's files, by their paths within its folder. */
export function readPoFiles(folder: string, problems: Problem[], except?: string): Map<string, PoFile> {
  return new Map(
    globSync("**/*.po", { cwd: folder })
      .sort()
      .flatMap((name) => {
        const read = name !== except && readPoFile(join(folder, name), problems);
        return read ? [[name, read]] : [];
      }),
  );
}

/** The line of an entry's `msgstr`. */
export function lineOfEntry({ lines }: PoFile, { msgid, msgctxt = "" }: Entry): number {
  const escaped = (text: string) => JSON.stringify(text).slice(1, -1);
  return lines.get(catalogueKey(escaped(msgid), escaped(msgctxt))) ?? 1;
}

export function poText(
  locale: string,
  { headers, entries, obsolete }: Omit<PoFile, "file" | "source" | "lines">,
): string {
  // One at a time, since a table of them would lose their order.
  const tableOf = (entry: Entry) => ({ [entry.msgctxt ?? ""]: { [entry.msgid]: entry } });
  const written = (parts: object) =>
    po
      .compile({ charset: "utf-8", headers: {}, translations: {}, ...parts }, { foldLength: 0 })
      .toString()
      .trim();
  const body = (parts: object) => written(parts).replace(/^msgid ""\nmsgstr .*(\n".*)*\n*/, "");
  const head = {
    ...headers,
    Language: locale,
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=utf-8",
    "Content-Transfer-Encoding": "8bit",
  };
  return `${[
    written({ headers: head }),
    ...entries.map((entry) => body({ translations: tableOf(entry) })),
    ...obsolete.map((entry) => body({ obsolete: tableOf(entry) })),
  ].join("\n\n")}\n`;
}
