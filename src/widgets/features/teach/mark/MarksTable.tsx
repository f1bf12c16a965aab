import { useCallback, useMemo, useState } from "preact/hooks";
import { rowsOf } from "../../../../classroom/classes/rows.ts";
import { averageOf } from "../../../../classroom/classes/term.ts";
import { formatPoints, lessonsTask, mostPoints, resultOf, totalOf } from "../../../../classroom/points.ts";
import { doubtfulKeys, type Student } from "../../../../classroom/students.ts";
import { t } from "../../../../text/translate.ts";
import { Dialog } from "../../../page/Dialog.tsx";
import { MarksRow, type Opened } from "./MarksRow.tsx";
import { StudentDetails } from "./StudentDetails.tsx";
import { StudentSteps } from "./StudentSteps.tsx";
import { suiteHashes } from "./schemes.ts";
import type { Desk } from "./use-gradebook.ts";
import { STUDENTS_ON_A_PAGE, usePages } from "./use-pages.tsx";
import { WorkView } from "./WorkView.tsx";

export function MarksTable({ desk }: { desk: Desk }) {
  const { book, marker, titleOf } = desk;
  const students = rowsOf(desk);
  const { shown, pager } = usePages(students, {
    size: STUDENTS_ON_A_PAGE,
    label: t("Find a student"),
    textsOf: ({ name, id, entry, perhaps = [] }) => [
      name,
      id,
      entry?.name,
      ...perhaps.map((one) => one.name),
    ],
  });
  const { assignment } = book;
  const { exercises, lessons } = assignment;
  const forLessons = lessonsTask(assignment);
  const [opened, setOpened] = useState<Opened>();
  const open = useCallback(
    (next?: Opened) => {
      desk.catchUp();
      setOpened(next);
    },
    [desk.catchUp],
  );
  const now = useMemo(() => suiteHashes(desk.course), [desk.course]);
  const handedIn = students.filter(({ entry }) => entry);
  const at = handedIn.findIndex(({ key }) => key === opened?.key);
  const student = handedIn[at];
  const doubtful = doubtfulKeys(desk.questions.filter(({ kind }) => kind === "several"));
  const counted = handedIn.filter(
    ({ key, entry }) => !doubtful.has(key) && totalOf(assignment, entry) !== undefined,
  );
  const missing =
    desk.students.filter(({ entry }) => !entry).length - students.filter(({ perhaps }) => perhaps).length;
  const manyClasses = new Set(students.flatMap(({ person }) => person?.class?.id ?? [])).size > 1;

  function average(pointsOf: (student: Student) => number | undefined): string {
    const points = averageOf(counted.map(pointsOf));
    return points === undefined ? "–" : formatPoints(points);
  }

  return (
    <section class="stack" aria-label={t("Marks")}>
      {pager}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard */}
      <div class="table-scroll" tabIndex={0}>
        <table class="marks">
          <caption>
            {book.roster.length > 0
              ? t(
                  "{count, plural, one {# hand-in, {missing, number} missing.} other {# hand-ins, {missing, number} missing.}}",
                  { count: handedIn.length, missing },
                )
              : t("{count, plural, one {# hand-in.} other {# hand-ins.}}", { count: handedIn.length })}{" "}
            {t("Press a mark to see the code, comment on it or change the mark.")}{" "}
            {t("Press a name to comment on the whole hand-in.")}
          </caption>
          <thead>
            <tr>
              <th scope="col">{t("Student")}</th>
              {exercises.map(({ id, points, optional }) => (
                <th key={id} scope="col">
                  {titleOf(id)}{" "}
                  <span class="help">
                    {optional ? t("optional") : t("out of {points}", { points: formatPoints(points) })}
                  </span>
                </th>
              ))}
              {lessons.length > 0 && (
                <th scope="col">
                  {t("Lessons")}{" "}
                  <span class="help">
                    {forLessons
                      ? t("out of {points}, by their own record", { points: formatPoints(forLessons.points) })
                      : t("their own record")}
                  </span>
                </th>
              )}
              <th scope="col">
                {t("Total")}{" "}
                <span class="help">
                  {t("out of {points}", { points: formatPoints(mostPoints(assignment)) })}
                </span>
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map((each) => (
              <MarksRow
                key={each.key}
                student={each}
                {...{ assignment, now, manyClasses, titleOf }}
                onOpen={open}
              />
            ))}
          </tbody>
          {counted.length > 0 && (
            <tfoot>
              <tr>
                <th scope="row">
                  {t("Average")}{" "}
                  <span class="help">
                    {t("{count, plural, one {of # marked hand-in} other {of # marked hand-ins}}", {
                      count: counted.length,
                    })}
                  </span>
                </th>
                {exercises.map((task) => (
                  <td key={task.id}>
                    {task.optional ? "–" : average(({ entry }) => resultOf(assignment, task, entry).points)}
                  </td>
                ))}
                {lessons.length > 0 && (
                  <td>
                    {forLessons && average(({ entry }) => resultOf(assignment, forLessons, entry).points)}
                  </td>
                )}
                <td>{average(({ entry }) => totalOf(assignment, entry))}</td>
              </tr>
            </tfoot>
          )}
        </table>
      </div>
      <div class="row">
        <button
          type="button"
          class="button small"
          disabled={Boolean(marker.activity) || handedIn.length === 0}
          onClick={() => marker.mark(({ state }) => state !== "started")}
        >
          {t("Mark all again")}
        </button>
        <span class="help">
          {t("✓ is full marks, ◐ is part marks, and ✗ is none.")}{" "}
          {t("Your comments (•) and your own marks (✎) are kept.")}
        </span>
      </div>
      <Dialog
        open={Boolean(student)}
        title={opened?.task ? `${student?.name}: ${titleOf(opened.task.id)}` : (student?.name ?? "")}
        verbatimTitle
        class={opened?.task ? "work-dialog" : undefined}
        onClose={() => open()}
      >
        {student?.entry && (
          <StudentSteps students={handedIn} at={at} onStep={({ key }) => open({ ...opened, key })}>
            {opened?.task ? (
              <WorkView desk={desk} entry={student.entry} task={opened.task} />
            ) : (
              <StudentDetails desk={desk} entry={student.entry} name={student.name} />
            )}
          </StudentSteps>
        )}
      </Dialog>
    </section>
  );
}
