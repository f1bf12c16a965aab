import type { ExerciseSpec } from "../grading/verdict.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Course, Exercise } from "./course.ts";
import { kindSpec } from "./kinds.ts";
import { withModelCases } from "./model-cases.ts";
import { readSuite } from "./read-suite.ts";
import { knownMistakes } from "./signatures.ts";
import { helpersFor } from "./uses.ts";

export interface SpecOptions {
  /** Adds the private suite, where there is one. For marking; never for a build. */
  privateSuite?: boolean;
  /** Runs the known mistakes that are not yet cached. Without it, the spec knows no mistakes. */
  sandbox?: Sandbox;
}

async function untranslatedSpec(
  course: Course,
  exercise: Exercise,
  options: SpecOptions,
): Promise<ExerciseSpec> {
  const { id, folder, names, aliases, keys, timeLimit, starters, languages } = exercise;
  const hidden = options.privateSuite && exercise.hasPrivateSuite ? [false, true] : [false];
  const spec: ExerciseSpec = {
    id,
    names,
    aliases,
    keys,
    timeLimit,
    suites: exercise.suiteless ? [] : await Promise.all(hidden.map((each) => readSuite(folder, each))),
    helpers: Object.fromEntries(
      languages.map((language) => [language, helpersFor(course, exercise, language)]),
    ),
    ...(exercise.files && { files: exercise.files }),
    starters,
    mistakes: [],
    ...kindSpec(exercise),
  };
  if (exercise.suiteless) return spec;
  spec.suites = await withModelCases(spec, exercise, options.sandbox);
  if (!options.sandbox) return spec;
  // Mistakes are known by the public suite alone.
  const shipped = { ...spec, suites: spec.suites.slice(0, 1) };
  return { ...spec, mistakes: await knownMistakes(shipped, exercise.mistakes, options.sandbox) };
}

/** Throws a `CourseError` if a suite does not compile. */
export async function specOf(course: Course, id: string, options: SpecOptions = {}): Promise<ExerciseSpec> {
  const exercise = course.exercises.find((each) => each.id === id);
  if (!exercise) throw new Error(`The course has no exercise "${id}".`);
  // Added last, so that all locales share the saved runs.
  const phrases = exercise.phrases && {
    ...(options.privateSuite && exercise.privatePhrases),
    ...exercise.phrases,
  };
  return { ...(await untranslatedSpec(course, exercise, options)), ...(phrases && { phrases }) };
}
