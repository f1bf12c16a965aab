import { join } from "node:path";
import type { Course } from "./course.ts";
import { readExercise } from "./exercise.ts";
import type { Mapping } from "./fields.ts";
import { BUILT_IN_ROOT, entriesOf, isFolder } from "./folders.ts";
import { readGlossary } from "./glossary.ts";
import { readLesson } from "./lesson.ts";
import { didYouMean, type Problem } from "./problem.ts";
import type { Findings } from "./references.ts";
import { type Include, readSettings } from "./settings.ts";

function builtInIds(kind: keyof Include): string[] {
  return entriesOf(join(BUILT_IN_ROOT, kind)).filter((name) => isFolder(join(BUILT_IN_ROOT, kind, name)));
}

/**
 * Adds the built-in lessons and exercises that a course asks for, with the exercises, terms and games that they need.
 * Where the course has the same id, its own is kept.
 */
export function includeBuiltIn(
  course: Course,
  include: Include,
  settings: Mapping,
  problems: Problem[],
): void {
  const asked = (kind: keyof Include): string[] => {
    const ids = include[kind];
    const known = builtInIds(kind);
    if (ids === "all") return known;
    return ids.filter((id, i) => {
      if (known.includes(id)) return true;
      const message = `Expected one of the built-in ${kind}, but found "${id}".${didYouMean(id, known)}`;
      problems.push({ file: settings.file, line: settings.lineOf("include", kind, i), message });
      return false;
    });
  };
  const has = (items: { id: string }[], id: string) => items.some((item) => item.id === id);
  const { languages } = course.settings;
  const findings: Findings = { problems, references: [] };
  const takeExercise = (id: string) => {
    if (has(course.exercises, id)) return;
    const exercise = readExercise(join(BUILT_IN_ROOT, "exercises", id), languages, findings);
    if (exercise) course.exercises.push(exercise);
  };

  const [lessons, exercises] = [asked("lessons"), asked("exercises")];
  if (lessons.length + exercises.length === 0) return;
  for (const id of lessons) {
    const lesson = has(course.lessons, id)
      ? undefined
      : readLesson(join(BUILT_IN_ROOT, "lessons", id), languages, findings);
    if (lesson) course.lessons.push(lesson);
  }
  exercises.forEach(takeExercise);
  const glossary = readGlossary(BUILT_IN_ROOT, languages, []);
  // The list grows as it is walked: each exercise taken brings references of its own.
  for (const { kind, id, needed } of findings.references) {
    if (kind === "exercise" && needed) takeExercise(id);
    if (kind === "term" && !has(course.glossary, id))
      course.glossary.push(...glossary.filter((entry) => entry.id === id));
  }
  for (const [game, suppliers] of Object.entries(readSettings(BUILT_IN_ROOT, []).settings.games)) {
    const present = Object.entries(suppliers).filter(([, id]) => has(course.exercises, id));
    if (present.length > 0) course.settings.games[game] ??= Object.fromEntries(present);
  }
}
