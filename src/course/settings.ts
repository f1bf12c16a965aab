import { join } from "node:path";
import { z } from "zod";
import { LANGUAGES } from "../languages/language.ts";
import { SOURCE_LOCALE } from "../text/locale.ts";
import { canonicalLocale } from "../text/node/catalogue.ts";
import type { Settings } from "./course.ts";
import { id, list, type Mapping, readFields, readMapping, text } from "./fields.ts";
import { readRequired } from "./files.ts";
import { SETTINGS_FILE } from "./folders.ts";
import type { Problem } from "./problem.ts";

const COLOUR = 'a colour such as "#1f6f4a"';
const LOCALE = 'a language tag such as "en-GB", "es" or "pt-BR"';
const locale = z
  .string(LOCALE)
  .refine(canonicalLocale, LOCALE)
  .transform((tag) => canonicalLocale(tag) ?? tag);
const ids = z.union([z.literal("all"), list(id)], 'a list of ids, or "all"').default([]);
const words = z.number("a number of words").positive("a number of words");
const exercises = z.int("a number of exercises").min(0, "a number of exercises").optional();

const FIELDS = {
  id,
  title: text,
  tagline: z.string("some text").optional(),
  locale: locale.optional(),
  machineTranslated: list(locale).optional(),
  languages: list(z.enum(LANGUAGES, '"python" or "typescript"')).min(1, "at least one language").optional(),
  accent: z
    .string(COLOUR)
    .regex(/^#([0-9a-f]{3}){1,2}$/i, COLOUR)
    .optional(),
  games: z
    .record(z.string(), z.record(z.string(), id, "an exercise for each function"), "an entry for each game")
    .optional(),
  include: z
    .strictObject({ lessons: ids, exercises: ids }, '{ "lessons": […], "exercises": […] }')
    .optional(),
  pace: z.strictObject({ median: words, most: words }, '{ "median": 60, "most": 120 }').optional(),
  ramp: z
    .strictObject(
      {
        shownFirst: z.boolean("true or false").optional(),
        practice: z
          .strictObject({ constructs: exercises, names: exercises }, '{ "constructs": 3, "names": 1 }')
          .optional(),
        except: list(text).optional(),
      },
      '{ "shownFirst": true }',
    )
    .optional(),
};

/** What a course takes from the built-in one. */
export type Include = NonNullable<z.infer<typeof FIELDS.include>>;

export function readSettings(root: string, problems: Problem[]) {
  const file = join(root, SETTINGS_FILE);
  const source = readRequired(file, problems);
  const found: Problem[] = [];
  // JSON is YAML, whose parser keeps lines. Tabs may indent JSON, but not YAML.
  const mapping: Mapping = readMapping(file, source?.replaceAll("\t", " ") ?? "", 1, found);
  for (const problem of found) {
    const [, line] = /found (".*") \(/.exec(problem.message) ?? [];
    const message = `Expected JSON, but found ${line}. Look for a missing comma, quote or bracket on this line or the one before.`;
    problems.push(line ? { ...problem, message } : problem);
  }
  const fields = readFields(mapping, FIELDS, source === undefined ? [] : problems);
  const settings: Settings = {
    id: fields.id ?? "course",
    title: fields.title ?? "Untitled course",
    tagline: fields.tagline ?? "",
    locale: fields.locale ?? SOURCE_LOCALE,
    languages: [...new Set(fields.languages ?? LANGUAGES)],
    games: fields.games ?? {},
    ...(fields.machineTranslated && { machineTranslated: fields.machineTranslated }),
    ...(fields.accent && { accent: fields.accent }),
    ...(fields.pace && { pace: fields.pace }),
    ...(fields.ramp && { ramp: fields.ramp }),
  };
  const include: Include = fields.include ?? { lessons: [], exercises: [] };
  return { settings, include, mapping };
}
