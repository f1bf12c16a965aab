import { flagsOf, type SuiteHashes } from "../../classroom/flags.ts";
import type { Assignment } from "../../classroom/formats/assignment.ts";
import type { UnreadFile } from "../../classroom/formats/gradebook.ts";
import {
  lessonsTask,
  mostPoints,
  resultOf,
  rounded,
  type Standing,
  standingOf,
  totalOf,
} from "../../classroom/points.ts";
import { type Class, type Student, shownName } from "../../classroom/students.ts";
import { formatList, formatNumber } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { oneLine, styled } from "../terminal.ts";

/** What the page would ask or flag. A late hand-in or a group's is no problem, and shows in the CSV. */
export function doubtsOf(
  assignment: Assignment,
  { students, questions }: Class,
  now: SuiteHashes,
): UnreadFile[] {
  const asked = questions.flatMap((question) => {
    if (question.kind === "unlisted") {
      const { entry, likely } = question;
      const name = shownName(entry);
      const guesses = formatList(
        likely.map((person) => person.name),
        "disjunction",
      );
      const message = entry.unnamed
        ? t("Nothing says whose program this is. Say whose with --roster and --whose.")
        : likely.length > 0
          ? t(
              "“{name}” matches no one student on the roster. It may be {guesses}. Say whose it is, or who is in the group, with --whose.",
              { name, guesses },
            )
          : t(
              "“{name}” matches no one student on the roster. Say whose it is, or who is in the group, with --whose.",
              { name },
            );
      return [{ file: entry.file, message }];
    }
    const message = t(
      "“{name}” has {count, plural, one {# hand-in} other {# hand-ins}}: one student twice, or students with the same name. Each is listed.",
      { name: question.name, count: question.entries.length },
    );
    return question.entries.map(({ file }) => ({ file, message }));
  });
  const flagged = students.flatMap(({ name, entry }) =>
    entry
      ? flagsOf(assignment, entry, now, name)
          .filter(({ kind }) => kind !== "late" && kind !== "group")
          .map(({ detail }) => ({ file: entry.file, message: detail }))
      : [],
  );
  return [...asked, ...flagged];
}

/** A score that nobody has given is `null`. */
export function studentJson(assignment: Assignment, { name, id, entry }: Student) {
  const exercises = assignment.exercises.map((task) => {
    const { status, points = null } = resultOf(assignment, task, entry);
    return [task.id, { status, score: points, ...(task.optional && { optional: true }) }] as const;
  });
  const most = mostPoints(assignment);
  // With no hand-in, every exercise is `missing`, and the score is their sum.
  const absent = most > 0 && standingOf(assignment, entry) === "no hand-in";
  const score = absent ? 0 : (totalOf(assignment, entry) ?? null);
  const task = lessonsTask(assignment);
  const lessons = task && { score: resultOf(assignment, task, entry).points ?? null, max_score: task.points };
  return {
    name,
    id,
    score,
    max_score: most,
    exercises: Object.fromEntries(exercises),
    ...(lessons && { lessons }),
  };
}

const pointsText = (points: number) => formatNumber(rounded(points), { useGrouping: false });

const statusText = (status: "missing" | "unmarked") =>
  status === "missing"
    ? t("missing", {}, "an exercise in a hand-in")
    : t("unmarked", {}, "an exercise in a hand-in");

function standingText(standing: Standing): string {
  const words: Record<Standing, string> = {
    marked: t("marked"),
    "no hand-in": t("no hand-in"),
    "handed in": t("handed in"),
    "other assignment": t("other assignment"),
    "not marked": t("not marked"),
  };
  return words[standing];
}

export function tableText(assignment: Assignment, students: Student[]): string {
  const lessons = lessonsTask(assignment);
  const tasks = [...assignment.exercises, ...(lessons ? [lessons] : [])];
  const rows = students.map(({ name, id, entry }) => {
    const total = totalOf(assignment, entry);
    const marks = tasks.map((task) => {
      const { status, points = 0 } = resultOf(assignment, task, entry);
      return !entry
        ? ""
        : status === "passed" || status === "failed"
          ? task.optional
            ? t("{status, select, passed {passed} other {failed}}", { status })
            : pointsText(points)
          : statusText(status);
    });
    const sum =
      total === undefined
        ? standingText(standingOf(assignment, entry))
        : `${pointsText(total)} / ${pointsText(mostPoints(assignment))}`;
    return [oneLine(id ? `${name} (${id})` : name), ...marks, sum];
  });
  const header = [
    t("Student"),
    ...assignment.exercises.map(({ id, optional }) =>
      optional ? t("{title} (optional)", { title: id }) : id,
    ),
    ...(lessons ? [t("Lessons")] : []),
    t("Total"),
  ];
  const widths = header.map((head, i) => Math.max(head.length, ...rows.map((row) => row[i]?.length ?? 0)));
  const line = (row: string[]) =>
    row.map((cell, i) => cell[i === 0 ? "padEnd" : "padStart"](widths[i] ?? 0)).join("  ");
  return [styled("bold", line(header)), ...rows.map(line)].join("\n");
}
