import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Assignment } from "../../src/classroom/formats/assignment.ts";
import type { HandIn } from "../../src/classroom/formats/hand-in.ts";
import { BUILT_IN_ROOT } from "../../src/course/folders.ts";
import { loadCourse } from "../../src/course/load.ts";
import type { Submission } from "../../src/grading/verdict.ts";
import { languageOfFile } from "../../src/languages/language.ts";

const { course } = loadCourse(BUILT_IN_ROOT);

/** A file of the built-in course, such as `value/solution.py`. */
export function program(path: string): Submission {
  const source = readFileSync(join(BUILT_IN_ROOT, "exercises", path), "utf8");
  return { language: languageOfFile(path) ?? "python", source };
}

/** An assignment on the built-in course: the points of each exercise, by its id. */
export function assignmentOf(points: Record<string, number>): Assignment {
  const sample = JSON.parse(readFileSync(join(BUILT_IN_ROOT, "tests/samples/assignment.v1.json"), "utf8"));
  const exercises = Object.entries(points).map(([id, points]) => ({
    id,
    points,
    suiteHash: course.exercises.find((exercise) => exercise.id === id)?.suiteHash,
  }));
  return { ...sample, lessons: [], exercises };
}

export function handInOf(assignment: Assignment, name: string, work: Record<string, Submission>): string {
  const handIn: HandIn = {
    format: "boardwork-hand-in",
    version: 1,
    course: assignment.course,
    assignment: { id: assignment.id, title: assignment.title },
    student: { name },
    savedAt: "2027-03-01T12:00:00.000Z",
    lessonsFinished: [],
    exercises: assignment.exercises.flatMap(({ id, suiteHash }) =>
      work[id] ? [{ id, ...work[id], suiteHash, attempts: 1, hintsUsed: 0, solutionOpened: false }] : [],
    ),
  };
  return JSON.stringify(handIn);
}
