import { fingerprint } from "../grading/fingerprint.ts";
import { LANGUAGE_NAMES } from "../languages/language.ts";
import { t } from "../text/translate.ts";
import { describeTime, isLate } from "./due.ts";
import type { Assignment } from "./formats/assignment.ts";
import type { Gradebook, GradebookEntry } from "./formats/gradebook.ts";
import { BARRED } from "./marking.ts";
import { nameKey } from "./names.ts";
import { givenPoints, lessonsTask } from "./points.ts";
import { requiredExercises } from "./required.ts";

/** Something that a teacher should know about a hand-in. It does not change the marks by itself. */
export interface Flag {
  kind:
    | "late"
    | "group"
    | "name"
    | "assignment"
    | "suite"
    | "language"
    | "extra"
    | "carried"
    | "project"
    | "lessons";
  label: string;
  detail: string;
}

/** The hash of each exercise's suite as the course is now. */
export type SuiteHashes = Record<string, string | undefined>;

export const privateHashes = ({ privateSuites }: Gradebook): SuiteHashes =>
  Object.fromEntries(Object.entries(privateSuites).map(([id, { source }]) => [id, fingerprint(source)]));

export function flagsOf(
  assignment: Assignment,
  entry: GradebookEntry,
  now: SuiteHashes,
  listedAs = entry.name,
): Flag[] {
  const flags: Flag[] = [];
  const flag = (kind: Flag["kind"], label: string, detail: string) => flags.push({ kind, label, detail });
  const { due, exercises, languages } = assignment;
  const { savedAt, uploader, name, work } = entry;
  const ids = exercises.map(({ id }) => id);

  if (uploader?.late) flag("late", t("Late"), t("Canvas says that it came in late."));
  else if (due && savedAt && isLate(Date.parse(savedAt), due)) {
    const time = describeTime(savedAt, due.zone);
    flag(
      "late",
      t("Late"),
      entry.signedIn
        ? t("Handed in {time}, by the class server's clock.", { time })
        : t("Saved {time}, by the student's own clock.", { time }),
    );
  }
  // Bare programs carry no name but the LMS's own, which Canvas runs together.
  const isSender = typeof entry.settled === "object" && entry.settled.person === entry.signedIn;
  const hasOwnName = !entry.unnamed && !isSender && name !== uploader?.name;
  if (entry.group !== undefined)
    flag(
      "group",
      t("Group", {}, "label on a group's hand-in"),
      t("It is a group's work, handed in as “{group}”.", { group: entry.group }),
    );
  else if (hasOwnName && nameKey(name) !== nameKey(listedAs))
    flag("name", t("Other name"), t("The name on it is “{name}”.", { name }));
  if (entry.assignment && entry.assignment.id !== assignment.id) {
    flag(
      "assignment",
      t("Other assignment"),
      t("It was handed in for another assignment, “{title}”.", { title: entry.assignment.title }),
    );
  }
  const changed = ids.filter((id) => work[id]?.suiteHash !== undefined && work[id].suiteHash !== now[id]);
  if (changed.length > 0) {
    flag(
      "suite",
      t("Other suite"),
      t("The student's copy of the course had a different suite for {ids}.", { ids: changed.join(", ") }),
    );
  }
  for (const id of ids) {
    const language = work[id]?.language;
    if (!language || languages.includes(language)) continue;
    flag(
      "language",
      t("Wrong language"),
      t("{id} is in {language}, which the assignment does not allow.", {
        id,
        language: LANGUAGE_NAMES[language],
      }),
    );
  }
  const required = requiredExercises(assignment);
  const extra = required.filter((task) => (givenPoints(task, entry.remarks[task.id]) ?? 0) > task.points);
  if (extra.length > 0)
    flag(
      "extra",
      t("Over full marks"),
      t("The mark given for {ids} is more than full marks.", { ids: extra.map(({ id }) => id).join(", ") }),
    );
  const lessons = lessonsTask(assignment);
  if (lessons && !entry.lessonsFinished && entry.remarks[lessons.id]?.points === undefined)
    flag(
      "lessons",
      t("No lesson record"),
      t("Bare programs do not say which lessons were finished, so the lessons earn 0 until you give a mark."),
    );
  const projects = required
    .map(({ id }) => id)
    .filter((id) => {
      const { points, list } = entry.remarks[id] ?? {};
      return entry.marks[id]?.verdict.forTeacher && points === undefined && !list;
    });
  if (projects.length > 0) {
    flag(
      "project",
      t("Project to mark"),
      t(
        "Some of the list for {ids} is yours to mark. Until you mark it, only what the tests check has points.",
        {
          ids: projects.join(", "),
        },
      ),
    );
  }
  const carried = ids.filter((id) => entry.remarks[id]?.carried);
  if (carried.length > 0) {
    flag(
      "carried",
      t("Check your mark"),
      t("Your mark or comment for {ids} was given to an earlier hand-in, whose code was different.", {
        ids: carried.join(", "),
      }),
    );
  }
  return flags;
}

/** Exercises whose suites have changed since the work was set. */
export function changedSuites({ exercises }: Assignment, now: SuiteHashes): string[] {
  return exercises
    .filter(({ id, suiteHash }) => now[id] !== undefined && now[id] !== suiteHash)
    .map(({ id }) => id);
}

/** Whether marking again could change anything: a suite or a rule has changed, or some work was not run. */
export function isOutOfDate(
  { exercises, languages }: Assignment,
  entry: GradebookEntry,
  now: SuiteHashes,
  privately: SuiteHashes,
): boolean {
  return exercises.some(({ id }) => {
    const [work, mark] = [entry.work[id], entry.marks[id]];
    if (!work || now[id] === undefined) return false;
    const barred = !languages.includes(work.language);
    return (
      !mark ||
      mark.suiteHash !== now[id] ||
      mark.privateHash !== privately[id] ||
      barred !== (mark.verdict.signature === BARRED)
    );
  });
}
