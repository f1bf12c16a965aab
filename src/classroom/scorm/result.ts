import { fingerprint } from "../../grading/fingerprint.ts";
import type { Verdict } from "../../grading/verdict.ts";
import type { Check } from "../../progress/entry.ts";
import { keys } from "../../progress/keys.ts";
import type { Work } from "../../progress/work.ts";
import { Writer } from "../../progress/writer.ts";
import { progressOf } from "../done.ts";
import type { SuiteHashes } from "../flags.ts";
import type { Assignment } from "../formats/assignment.ts";
import type { GradebookEntry } from "../formats/gradebook.ts";
import { mostPoints, rounded, totalOf } from "../points.ts";

export type Mark = Pick<Check, "status" | "score">;
/** One for each of an assignment's exercises, in its order. */
export type Marks = (Mark | null)[];

const rank = ({ status, score }: Mark) => score + Number(status === "passed");

/** Of equals, the last. */
export const bestOf = <T extends Mark>(marks: T[]): T | undefined =>
  marks.toSorted((a, b) => rank(a) - rank(b)).at(-1);

/** A hash of what a score is out of. A score under other rules says nothing of these. */
export function rulesHash(assignment: Assignment): string {
  const { exercises, lessons, optionalLessons, lessonPoints, languages, scoring } = assignment;
  const tasks = exercises.map(({ id, points, optional }) => [id, points, Boolean(optional)]);
  return fingerprint(
    JSON.stringify([tasks, lessons, optionalLessons ?? [], lessonPoints ?? 0, languages, scoring]),
  );
}

/** Each exercise's best check in a language that is allowed, or its `earlier` mark if that is better. */
export function marksOf(work: Work, assignment: Assignment, suites: SuiteHashes, earlier: Marks): Marks {
  return assignment.exercises.map(({ id }, index) => {
    const checks = assignment.languages
      .flatMap((language) => work.draft(keys.draft({ exercise: id }, language)).checks)
      .filter(({ suiteHash }) => suiteHash === suites[id]);
    const known = earlier[index];
    const best = bestOf<Mark>(known ? [known, ...checks] : checks);
    return best ? { status: best.status, score: best.score } : null;
  });
}

/** What the gradebook and the student's bar would say of a hand-in with these marks. Its code plays no part. */
export function resultOfMarks(
  work: Work,
  assignment: Assignment,
  marks: Marks,
): { percent?: number; complete: boolean } {
  const lessonsFinished = assignment.lessons.filter((id) => work.lessonFinished(id));
  const entry: GradebookEntry = {
    ...{ key: "", file: "", name: "", state: "marked", work: {}, marks: {}, remarks: {} },
    assignment,
    lessonsFinished,
  };
  const best = new Writer(() => {});
  const [language = "python"] = assignment.languages;
  for (const id of lessonsFinished) best.finishLesson(id);
  for (const [index, { id, suiteHash }] of assignment.exercises.entries()) {
    const mark = marks[index];
    if (!mark) continue;
    entry.work[id] = { language, source: id };
    entry.marks[id] = { verdict: mark as Verdict, suiteHash };
    best.edit({ exercise: id }, language, id);
    best.recordCheck(id, language, { ...mark, source: id, suiteHash });
  }
  const { done, total } = progressOf(best, assignment, assignment.exercises);
  const points = totalOf(assignment, entry);
  const begun = points !== undefined && (points > 0 || marks.some(Boolean));
  return {
    percent: begun ? rounded(Math.min(100, (100 * points) / mostPoints(assignment))) : undefined,
    complete: total > 0 && done === total,
  };
}
