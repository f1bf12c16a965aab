import { fingerprint } from "../grading/fingerprint.ts";
import type { Language } from "../languages/language.ts";
import { keys } from "../progress/keys.ts";
import type { Work } from "../progress/work.ts";
import type { Writer } from "../progress/writer.ts";
import type { Assignment } from "./formats/assignment.ts";
import { isLaterEdit } from "./later-edit.ts";

export const HOMEWORK = "homework";

/** An assignment that this student has opened. */
export interface Homework {
  assignment: Assignment;
  handedInAt?: string;
  /** The assignment's `editedAt` and a hash of the work, when the hand-in was saved. */
  basis?: { editedAt: string; work: string };
  /** A class server set it. It is handed in there, and `handedInAt` is the server's receipt. */
  fromClass?: boolean;
}

/** A light check, since it runs on every lesson: the whole schema was applied when the link was opened. */
export function isHomework(value: Homework | undefined): value is Homework {
  const { title, lessons, exercises, languages } = value?.assignment ?? {};
  return typeof title === "string" && [lessons, exercises, languages].every(Array.isArray);
}

export function keepHomework(work: Writer, homework: Homework): void {
  work.putDocument(HOMEWORK, homework.assignment.id, homework);
}

/** Adds an assignment to the student's own. An old link does not undo the teacher's later edit. */
export function takeOn(work: Writer, assignment: Assignment): void {
  const known = work.document<Homework>(HOMEWORK, assignment.id)?.value;
  const newer = isHomework(known) && isLaterEdit(known.assignment, assignment);
  keepHomework(work, newer ? known : { ...known, assignment });
}

export function putAway(work: Writer, { id }: Assignment): void {
  work.removeDocument(HOMEWORK, id);
}

export interface Rules {
  hints: boolean;
  solutions: boolean;
  /** Absent when no assignment has the exercise. */
  languages?: Language[];
  title?: string;
}

/** What the student's assignments allow in an exercise. Where two differ, the stricter counts. */
export function rulesFor(list: Homework[], exercise: string): Rules {
  const assignments = list
    .map(({ assignment }) => assignment)
    .filter(({ exercises }) => exercises.some(({ id }) => id === exercise));
  const [strictest] = assignments.toSorted((a, b) => a.languages.length - b.languages.length);
  return {
    hints: assignments.every(({ hints }) => hints),
    solutions: assignments.every(({ solutions }) => solutions),
    languages: strictest?.languages,
    title: strictest?.title,
  };
}

/** Whether the last hand-in still stands, or what has changed since it was saved. */
export type HandInState = "none" | "saved" | "work changed" | "assignment changed";

/** What a hand-in is made from, to compare later. */
export function basisOf(work: Work, { editedAt, exercises, languages, lessons }: Assignment) {
  const code = exercises.map(({ id }) =>
    languages.map((language) => work.source({ exercise: id }, language)),
  );
  return {
    editedAt,
    work: fingerprint(JSON.stringify([code, lessons.map((id) => work.lessonFinished(id))])),
  };
}

export function handInState(work: Work, { assignment, handedInAt, basis }: Homework): HandInState {
  if (!handedInAt) return "none";
  if (basis) {
    if (basis.editedAt !== assignment.editedAt) return "assignment changed";
    return basis.work === basisOf(work, assignment).work ? "saved" : "work changed";
  }
  // With no basis on record, only the times can tell.
  const savedAt = Date.parse(handedInAt);
  if (Date.parse(assignment.editedAt) > savedAt) return "assignment changed";
  const edited = assignment.exercises.some(({ id }) =>
    assignment.languages.some((language) =>
      work.draft(keys.draft({ exercise: id }, language)).versions.some(({ at }) => at > savedAt),
    ),
  );
  return edited ? "work changed" : "saved";
}
