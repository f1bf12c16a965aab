import { isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import { byLanguage, LANGUAGES, type Language } from "../languages/language.ts";
import { clipped } from "../text/clipped.ts";
import { didYouMean, oneOf, type Problem } from "./problem.ts";

export const ID = /^[a-z0-9][a-z0-9_-]*$/;
export const ID_IN_WORDS = "an id of small letters, digits, - and _";

export const id = z.string(ID_IN_WORDS).regex(ID, ID_IN_WORDS);
export const text = z.string("some text").trim().min(1, "some text");
export const list = <T extends z.ZodType>(item: T) => z.array(item, "a list, such as [a, b]");
export const prose = z.union(
  [text, z.strictObject(byLanguage(() => text.optional()))],
  "some text (in quotes if it holds a colon), or one text for python and one for typescript",
);

export function inLanguages(value: z.infer<typeof prose>, languages: readonly Language[] = LANGUAGES) {
  const texts: Partial<Record<Language, string>> = {};
  for (const language of languages) {
    const written = typeof value === "string" ? value : value[language];
    if (written !== undefined) texts[language] = written;
  }
  return texts;
}

type Path = readonly PropertyKey[];

/** A YAML or JSON mapping that knows the line of each thing in it. */
export interface Mapping {
  file: string;
  data: Record<string, unknown>;
  /** It did not parse, so what it lacks is not worth reporting. */
  broken: boolean;
  lineOf(...path: Path): number;
}

export function readMapping(file: string, source: string, firstLine: number, problems: Problem[]): Mapping {
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false, logLevel: "error" });
  const lineAt = (offset: number) => lineCounter.linePos(offset).line + firstLine - 1;
  const report = (line: number, message: string) => problems.push({ file, line, message });
  // Later syntax errors are mostly echoes of the first.
  const errors = document.errors.filter((error, i) => i === 0 || error.code === "DUPLICATE_KEY");
  for (const { code, pos, message } of errors) {
    const found = source.split("\n")[lineAt(pos[0]) - firstLine]?.trim() ?? "";
    report(
      lineAt(pos[0]),
      code === "DUPLICATE_KEY"
        ? `Expected each name once, but found "${found.split(":")[0]}" repeated.`
        : `Expected "name: value" lines, but found "${found}" (${message}). ${found.includes("\u00a0") ? "It holds a no-break space: type it again." : "Indent with spaces, and put text in quotes if it holds a colon or starts with a symbol."}`,
    );
  }
  let data: unknown = {};
  try {
    data = document.toJS() ?? {};
  } catch (error) {
    report(
      firstLine,
      `Expected plain values, but found: ${(error as Error).message}. Put text that starts with * in quotes.`,
    );
  }
  const isMapping = typeof data === "object" && !Array.isArray(data);
  if (!isMapping) report(firstLine, `Expected names with values, but found ${shown(data)}.`);

  function lineOf(...path: Path): number {
    if (path.length === 0) return 1;
    const parent = document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
      : document.getIn(path, true);
    return isNode(node) && node.range ? lineAt(node.range[0]) : lineOf(...path.slice(0, -1));
  }

  const broken = !isMapping || document.errors.some(({ code }) => code !== "DUPLICATE_KEY");
  return { file, data: isMapping ? (data as Mapping["data"]) : {}, broken, lineOf };
}

function shown(value: unknown): string {
  if (value === undefined || value === null) return "nothing";
  const written = JSON.stringify(value);
  return clipped(written, 60);
}

/** The fields that are right. Each is checked alone, so one bad field hides nothing else. */
export function readFields<Shape extends Record<string, z.ZodType>>(
  mapping: Mapping,
  shape: Shape,
  problems: Problem[],
  under: Path = [],
): { [Name in keyof Shape]?: z.infer<Shape[Name]> } {
  const report = (path: Path, message: string) => {
    if (!mapping.broken)
      problems.push({ file: mapping.file, line: mapping.lineOf(...under, ...path), message });
  };
  const found = under.reduce<unknown>((value, key) => Reflect.get(Object(value), key), mapping.data);
  const data = (typeof found === "object" ? (found ?? {}) : {}) as Mapping["data"];
  const names = Object.keys(shape);
  for (const name of Object.keys(data).filter((name) => !names.includes(name))) {
    report([name], `Expected a field named ${oneOf(names)}, but found "${name}".${didYouMean(name, names)}`);
  }
  const fields: Record<string, unknown> = {};
  for (const [name, schema] of Object.entries(shape)) {
    const result = schema.safeParse(data[name] ?? undefined, { reportInput: true });
    if (result.success) fields[name] = result.data;
    for (const issue of result.error?.issues ?? []) {
      const path = [name, ...issue.path];
      const subject = [...under, ...path].map((key) =>
        typeof key === "number" ? `item ${key + 1}` : String(key),
      );
      report(
        path,
        issue.code === "unrecognized_keys"
          ? `Expected only known fields in "${subject.join(", ")}", but found "${issue.keys.join('", "')}". Put text in quotes if it holds a colon.`
          : `Expected "${subject.join(", ")}" to be ${issue.message}, but found ${shown(issue.input)}.`,
      );
    }
  }
  return fields as ReturnType<typeof readFields<Shape>>;
}
