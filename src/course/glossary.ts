import { existsSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGE_NAMES, type Language } from "../languages/language.ts";
import type { GlossaryEntry } from "./course.ts";
import { inLanguages, prose, readFields, readMapping, text } from "./fields.ts";
import { readRequired } from "./files.ts";
import type { Problem } from "./problem.ts";

export function readGlossary(root: string, languages: Language[], problems: Problem[]): GlossaryEntry[] {
  const file = join(root, "lessons", "glossary.yaml");
  if (!existsSync(file)) return [];
  const mapping = readMapping(file, readRequired(file, problems) ?? "", 1, problems);
  return Object.keys(mapping.data).map((id) => {
    const fields = readFields(mapping, { term: text, meaning: prose }, problems, [id]);
    const meaning = inLanguages(fields.meaning ?? "", languages);
    if (Object.keys(meaning).length === 0) {
      const wanted = languages.map((language) => LANGUAGE_NAMES[language]).join(" or ");
      problems.push({
        file,
        line: mapping.lineOf(id),
        message: `Expected a meaning of "${id}" for ${wanted}, but found none.`,
      });
    }
    return { id, term: fields.term ?? id, meaning };
  });
}
