import type { Assignment } from "./formats/assignment.ts";
import type { Entry } from "./formats/gradebook.ts";

export type Task = Assignment["exercises"][number];

export interface Result {
  /** `missing`: no code was handed in. `unmarked`: there is code, and it has not been run. */
  status: "passed" | "failed" | "missing" | "unmarked";
  /** Absent while unmarked, unless the teacher gave a mark. */
  points?: number;
  /** What the tests alone give. */
  earned?: number;
  overridden: boolean;
}

export function resultOf(assignment: Assignment, task: Task, entry: Entry | undefined): Result {
  const verdict = entry?.marks[task.id]?.verdict;
  const status = !entry?.work[task.id] ? "missing" : (verdict?.status ?? "unmarked");
  const share = assignment.scoring === "share" ? (verdict?.score ?? 0) : Number(status === "passed");
  const earned = status === "unmarked" ? undefined : share * task.points;
  const given = entry?.remarks[task.id]?.points;
  return { status, points: given ?? earned, earned, overridden: given !== undefined };
}

/** A student's folder with no program in it is no hand-in, unless the teacher has marked it. */
export function isHandedIn(entry: Entry | undefined): entry is Entry {
  if (!entry) return false;
  const given = Object.values(entry.remarks).some(({ points }) => points !== undefined);
  return given || entry.assignment !== undefined || Object.keys(entry.work).length > 0;
}

/** Absent with no hand-in, or while any of it is unmarked: neither is a 0. */
export function totalOf(assignment: Assignment, entry: Entry | undefined): number | undefined {
  if (!isHandedIn(entry)) return undefined;
  let total = 0;
  for (const task of assignment.exercises) {
    const { points } = resultOf(assignment, task, entry);
    if (points === undefined) return undefined;
    total += points;
  }
  return total;
}

export const mostPoints = ({ exercises }: Assignment) =>
  exercises.reduce((sum, { points }) => sum + points, 0);

export const rounded = (points: number) => Math.round(points * 100 + 1e-9) / 100;
