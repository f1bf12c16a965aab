export const LANGUAGES = ["python", "typescript"] as const;
export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<Language, string> = { python: "Python", typescript: "TypeScript" };
export const EXTENSIONS: Record<Language, string> = { python: "py", typescript: "ts" };

/** The language that a file's extension stands for, if any. */
export function languageOfFile(name: string): Language | undefined {
  return LANGUAGES.find((language) => name.toLowerCase().endsWith(`.${EXTENSIONS[language]}`));
}

/** The spelling that a TypeScript learner may use for a snake_case name. */
export function camelTwin(name: string): string {
  return name.replace(/(?<=[a-z0-9])_([a-z0-9])/g, (_, letter: string) => letter.toUpperCase());
}
