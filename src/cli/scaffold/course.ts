import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SETTINGS_FILE } from "../../course/folders.ts";
import type { Language } from "../../languages/language.ts";
import { exerciseFiles } from "./exercise.ts";
import type { Files } from "./files.ts";
import { lessonFiles } from "./lesson.ts";

/** Work is saved under the id, so two teachers' "my-course" on one host must not have the same. */
function courseId(title: string): string {
  const words = title
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["course"];
  return [...words.slice(0, 5), randomBytes(2).toString("hex")].join("-");
}

/** Content and settings only: the engine stays in the package. */
export function courseFiles(title: string, languages: Language[]): Files {
  const settings = {
    id: courseId(title),
    title,
    tagline: "Learn by running code, and check your answers as you go.",
    languages,
    accent: "#1f6f4a",
    include: { lessons: [], exercises: [] },
  };
  return {
    [SETTINGS_FILE]: `${JSON.stringify(settings, null, 2)}\n`,
    ...lessonFiles("welcome", languages, { order: 10, exercise: "twice" }),
    ...exerciseFiles("twice", languages),
    ".github/workflows/pages.yml": readFileSync(join(import.meta.dirname, "pages.yml"), "utf8"),
    ".gitignore": "node_modules/\n.boardwork/\ndist/\n",
  };
}
