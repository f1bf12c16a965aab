import { relative } from "node:path";
import { exerciseFiles } from "../../../src/cli/scaffold/exercise.ts";
import { loadCourse } from "../../../src/course/load.ts";
import type { Problem } from "../../../src/course/problem.ts";
import type { Language } from "../../../src/languages/language.ts";
import { scratchFolder } from "../../support/command.ts";

export const settings = (more: object = {}) => ({
  "boardwork.json": JSON.stringify({ id: "small", title: "Small", ...more }, null, 2),
});

/** The body starts on line 6. */
export const lesson = (body: string, id = "one") => ({
  [`lessons/${id}/lesson.mdx`]: `---\ntitle: One\norder: 10\nsummary: The first.\n---\n${body}\n`,
});

/** An exercise that doubles a number, with some of its files replaced. */
export function exercise(
  id: string,
  changes: Record<string, string> = {},
  languages: Language[] = ["python", "typescript"],
) {
  const changed = Object.entries(changes).map(([name, text]) => [`exercises/${id}/${name}`, text]);
  return { ...exerciseFiles(id, languages), ...Object.fromEntries(changed) } as Record<string, string>;
}

export const fence = (info: string, code: string) => `\`\`\`${info}\n${code}\n\`\`\`\n`;

export const described = (root: string, problems: Problem[]) =>
  problems.map(({ file, line, message }) => `${relative(root, file)}:${line}: ${message}`);

export function load(files: Record<string, string | Uint8Array>) {
  const root = scratchFolder({ ...settings(), ...files });
  const { course, problems } = loadCourse(root);
  return { course, problems: described(root, problems) };
}
