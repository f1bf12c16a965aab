import type { SentExercise } from "../../classroom/formats/sent-exercise.ts";
import { ownSuiteHash } from "../../classroom/own/sent.ts";
import { LANGUAGES } from "../../languages/language.ts";
import type { CourseIndex, ExerciseEntry } from "./data.ts";

export function entryOfSent(sent: SentExercise): ExerciseEntry {
  const { id, title, names, starters } = sent;
  const languages = LANGUAGES.filter((language) => starters[language] !== undefined);
  const suiteHash = ownSuiteHash(sent);
  return {
    id,
    title,
    names,
    languages,
    suiteHash,
    sent,
    level: "core",
    kind: "write",
    forbid: {},
    require: {},
    uses: [],
  };
}

/** The course, with the exercises that an assignment carries. */
export function withOwn(course: CourseIndex, { own }: { own?: SentExercise[] }): CourseIndex {
  if (!own) return course;
  const others = course.exercises.filter(({ id }) => !own.some((each) => each.id === id));
  return { ...course, exercises: [...others, ...own.map(entryOfSent)] };
}
