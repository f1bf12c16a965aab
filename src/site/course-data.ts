import { availableParallelism } from "node:os";
import { callTableOf } from "../course/call-table.ts";
import type { ByLanguage, Course, Exercise } from "../course/course.ts";
import { homeOf } from "../course/lesson.ts";
import { specOf } from "../course/spec.ts";
import { allLibraries } from "../course/suite.ts";
import { helpersOf } from "../course/uses.ts";
import type { ExerciseSpec, Suite } from "../grading/verdict.ts";
import { mapConcurrently } from "../sandbox/concurrency.ts";
import { createNodeSandbox } from "../sandbox/node/host.ts";
import type { CallTable } from "../tutor/table.ts";
import type { CourseIndex, ExerciseData, ExerciseEntry } from "../widgets/page/data.ts";
import type { Build } from "./build-context.ts";
import { hashOf } from "./cache.ts";
import { mapLanguages } from "./map-languages.ts";

/** How many exercises have their known mistakes run at a time. */
const MOST_AT_ONCE = 2;

function entryOf(course: Course, exercise: Exercise): ExerciseEntry {
  const { id, title, level, kind, names, forbid, require, uses, board, languages, suiteHash } = exercise;
  const lesson = homeOf(course, id)?.id;
  return { id, title, level, kind, names, forbid, require, uses, board, languages, suiteHash, lesson };
}

export function indexOf({ course, solutions }: Pick<Build, "course" | "solutions">): CourseIndex {
  return {
    settings: course.settings,
    lessons: course.lessons.map(
      ({ id, title, part, summary, exercises, spare, activities, origins, quiz, minutes }) => ({
        id,
        title,
        part,
        summary,
        exercises,
        spare,
        activities,
        origins,
        quiz: quiz.map((question) => question.id),
        minutes,
      }),
    ),
    exercises: course.exercises.map((exercise) => entryOf(course, exercise)),
    solutions,
  };
}

/** Puts each library in a file of its own, and leaves its name in the suite. */
function shareLibraries(suite: Suite, build: Build): Suite {
  const names = Object.entries(suite.libraries ?? {}).map(([name, code]) => {
    const data = `library/${hashOf(code)}`;
    if (!build.paths[`data/${data}`]) build.addData(data, code);
    return [name, data];
  });
  return { ...suite, libraries: Object.fromEntries(names) };
}

function dataOf(exercise: Exercise, spec: ExerciseSpec, build: Build): Omit<ExerciseData, "tables"> {
  const solutions = build.solutions ? exercise.solutions : {};
  return {
    ...entryOf(build.course, exercise),
    spec: { ...spec, suites: [] },
    suitesPath: build.addUnlistedData(
      `suites/${exercise.id}`,
      spec.suites.map((suite) => shareLibraries(suite, build)),
    ),
    starters: exercise.starters,
    checklist: exercise.checklist.map((item) => ({
      ...item,
      html: mapLanguages(item.text, build.inlineMarkdown),
    })),
    solutions,
    solutionsHtml: mapLanguages(solutions, (source, language) => build.highlight(source.trimEnd(), language)),
    hints: exercise.hints.map((hint) => mapLanguages(hint, build.markdown)),
  };
}

/** A build of some pages only does not wait for the known mistakes of exercises that they do not show. */
function isShown({ id }: Exercise, { course, wanted }: Build): boolean {
  const lessons = course.lessons.filter((lesson) => lesson.exercises.includes(id));
  return wanted(`exercises/${id}`) || lessons.some((lesson) => wanted(`lessons/${lesson.id}`));
}

/** The course's index, each exercise's spec and hints, and the helpers of each lesson's cells. */
export async function addCourseData(build: Build): Promise<void> {
  const { course } = build;
  build.addData("course", indexOf(build));
  build.addData("libraries", shareLibraries({ code: "", libraries: await allLibraries() }, build).libraries);
  const helpers = course.lessons.map(({ id, uses }) => [
    id,
    Object.fromEntries(
      course.settings.languages.map((language) => [language, helpersOf(course, uses, language)]),
    ),
  ]);
  build.addData("helpers", Object.fromEntries(helpers));
  for (const { id, files } of course.lessons) if (files) build.addData(`files/${id}`, files);
  const sandbox = createNodeSandbox();
  try {
    const specs = mapConcurrently(
      course.exercises,
      Math.min(MOST_AT_ONCE, availableParallelism()),
      async (exercise) => {
        const options = isShown(exercise, build) ? { sandbox } : {};
        const spec = await specOf(course, exercise.id, options);
        const made: ByLanguage<CallTable> = {};
        for (const language of options.sandbox ? exercise.languages : []) {
          const table = await callTableOf(exercise, spec, language, sandbox);
          if (table) made[language] = table;
        }
        // The languages' tables are so alike that one file of them all packs to little more than one alone.
        const tables = mapLanguages(made, () => build.addUnlistedData(`tables/${exercise.id}`, made));
        return { exercise, spec, tables };
      },
    );
    for await (const { exercise, spec, tables } of specs) {
      build.addData(`exercise/${exercise.id}`, { ...dataOf(exercise, spec, build), tables });
    }
  } finally {
    sandbox.close();
  }
}
