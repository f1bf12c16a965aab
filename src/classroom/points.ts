import { formatNumber } from "../text/format.ts";
import type { Assignment } from "./formats/assignment.ts";
import type { GradebookEntry, Remark } from "./formats/gradebook.ts";
import { requiredExercises, requiredLessons } from "./required.ts";

export type Task = Assignment["exercises"][number];

const LESSONS = "~lessons";

export interface Result {
  /** `missing`: no code was handed in. `unmarked`: there is code, and it has not been run. */
  status: "passed" | "failed" | "missing" | "unmarked";
  /** Absent while unmarked, or missing from a hand-in of another assignment, unless the teacher gave a mark. */
  points?: number;
  /** What the tests give, with the ticks on a project's list. */
  earned?: number;
  overridden: boolean;
}

/** The lessons as one thing to mark, where finishing them earns points. No exercise can have its id. */
export function lessonsTask(assignment: Assignment): Task | undefined {
  const points = (assignment.lessonPoints ?? 0) * requiredLessons(assignment).length;
  return points > 0 ? { id: LESSONS, points, suiteHash: "" } : undefined;
}

/** All that the total is made of. */
function countedTasks(assignment: Assignment): Task[] {
  const lessons = lessonsTask(assignment);
  return [...requiredExercises(assignment), ...(lessons ? [lessons] : [])];
}

/** The teacher's own mark, as the same share of what the exercise is worth now. */
export function givenPoints(task: Task, { points, outOf }: Remark = {}): number | undefined {
  return points !== undefined && outOf ? (points / outOf) * task.points : points;
}

/** An entry that was marked under `before`, with the teacher's marks in the points of `after`. Itself, if none changes. */
export function withPointsOf(after: Assignment, before: Assignment, entry: GradebookEntry): GradebookEntry {
  const changed = Object.entries(entry.remarks).flatMap(([id, remark]): [string, Remark][] => {
    const [was, now] = [before, after].map((each) =>
      id === LESSONS ? lessonsTask(each) : each.exercises.find((task) => task.id === id),
    );
    const outOf = remark.outOf ?? was?.points;
    if (remark.points === undefined || !outOf || (outOf === now?.points && !remark.outOf)) return [];
    // An exercise that is taken out, or is worth nothing, may be given points again.
    if (!now?.points) return [[id, { ...remark, outOf }]];
    const points = Number(givenPoints(now, { ...remark, outOf })?.toPrecision(12));
    return [[id, { ...remark, points, outOf: undefined }]];
  });
  return changed.length > 0
    ? { ...entry, remarks: { ...entry.remarks, ...Object.fromEntries(changed) } }
    : entry;
}

export const isForAnother = ({ id }: Assignment, entry: GradebookEntry | undefined) =>
  entry?.assignment !== undefined && entry.assignment.id !== id;

/** By the student's own record. Bare programs hold none, and another assignment's is of other lessons. */
function lessonsResult(assignment: Assignment, task: Task, entry: GradebookEntry | undefined): Result {
  const [lessons, record] = [requiredLessons(assignment), entry?.lessonsFinished];
  const finished = lessons.filter((id) => record?.includes(id)).length;
  const status = finished === lessons.length ? "passed" : record ? "failed" : "missing";
  const unknown = status !== "passed" && isForAnother(assignment, entry);
  const earned = unknown ? undefined : finished * (assignment.lessonPoints ?? 0);
  const given = givenPoints(task, entry?.remarks[task.id]);
  return {
    status: unknown ? "missing" : status,
    points: given ?? earned,
    earned,
    overridden: given !== undefined,
  };
}

/** The share of a project's points that the teacher's ticks give. */
function tickedShare({ list }: Remark = {}, forTeacher = 0): number {
  return list ? Math.min(list.items.filter(({ met }) => met).length, forTeacher) / list.of : 0;
}

export function resultOf(assignment: Assignment, task: Task, entry: GradebookEntry | undefined): Result {
  if (task.id === LESSONS) return lessonsResult(assignment, task, entry);
  const verdict = entry?.marks[task.id]?.verdict;
  const status = !entry?.work[task.id] ? "missing" : (verdict?.status ?? "unmarked");
  // A project's pass earns only the share of its list that is checked.
  const share = assignment.scoring === "share" || status === "passed" ? (verdict?.score ?? 0) : 0;
  // The wrong file says nothing of whether the student did this exercise.
  const unknown = status === "unmarked" || (status === "missing" && isForAnother(assignment, entry));
  const ticked = tickedShare(entry?.remarks[task.id], verdict?.forTeacher);
  // Thirds and sevenths must add up to full marks.
  const sum =
    ticked > 0 ? Number((Math.min(1, share + ticked) * task.points).toPrecision(12)) : share * task.points;
  const earned = unknown ? undefined : sum;
  const given = task.optional ? undefined : givenPoints(task, entry?.remarks[task.id]);
  return { status, points: given ?? earned, earned, overridden: given !== undefined };
}

/** A student's folder with no program in it is no hand-in, unless the teacher has marked it. */
function isHandedIn(entry: GradebookEntry | undefined): entry is GradebookEntry {
  if (!entry) return false;
  const given = Object.values(entry.remarks).some(({ points }) => points !== undefined);
  return given || entry.assignment !== undefined || Object.keys(entry.work).length > 0;
}

/** Absent with no hand-in, while any of it has no mark, or where there are no points to earn: none of these is a 0. */
export function totalOf(assignment: Assignment, entry: GradebookEntry | undefined): number | undefined {
  if (!isHandedIn(entry)) return undefined;
  let total = 0;
  for (const task of countedTasks(assignment)) {
    const { points } = resultOf(assignment, task, entry);
    if (points === undefined) return undefined;
    total += points;
  }
  return total === 0 && mostPoints(assignment) === 0 ? undefined : total;
}

/** Whether there is a total, or why there is none. `handed in`: the assignment has no points to earn. */
export type Standing = "marked" | "no hand-in" | "handed in" | "other assignment" | "not marked";

export function standingOf(assignment: Assignment, entry: GradebookEntry | undefined): Standing {
  if (!isHandedIn(entry)) return "no hand-in";
  if (totalOf(assignment, entry) !== undefined) return "marked";
  if (countedTasks(assignment).some((task) => resultOf(assignment, task, entry).status === "unmarked"))
    return "not marked";
  return isForAnother(assignment, entry) ? "other assignment" : "handed in";
}

export const mostPoints = (assignment: Assignment) =>
  countedTasks(assignment).reduce((sum, { points }) => sum + points, 0);

export const rounded = (points: number) => Math.round(points * 100 + 1e-9) / 100;

/** Points as a page shows them. */
export const formatPoints = (points: number) => formatNumber(rounded(points), { useGrouping: false });
