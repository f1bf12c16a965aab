import type { Row } from "../../../../classroom/classes/rows.ts";
import { hasComment } from "../../../../classroom/feedback/comments.ts";
import { flagsOf, type SuiteHashes } from "../../../../classroom/flags.ts";
import type { Assignment } from "../../../../classroom/formats/assignment.ts";
import { formatPoints, type Result, resultOf, type Task, totalOf } from "../../../../classroom/points.ts";
import { formatList } from "../../../../text/format.ts";
import { rich, t } from "../../../../text/translate.ts";
import { memo, sameFields } from "../../../page/memo.ts";
import { NO_TRANSLATE } from "../../../page/no-translate.ts";
import { LessonsCell } from "./LessonsCell.tsx";
import { describePerson } from "./PersonSelect.tsx";

/** A student's work on one exercise, or their whole hand-in. */
export interface Opened {
  key: string;
  task?: Task;
}

interface Props {
  student: Row;
  assignment: Assignment;
  now: SuiteHashes;
  manyClasses: boolean;
  titleOf(exercise: string): string;
  onOpen(opened: Opened): void;
}

const isPart = ({ points = 0 }: Result, task: Task) => points > 0 && points < task.points;

function wordsOf(result: Result, task: Task): string {
  const { status, points, overridden } = result;
  if (task.optional && status === "missing") return t("not tried", {}, "in place of a mark");
  if (task.optional && status !== "unmarked") return status === "passed" ? "✓" : "✗";
  if (status === "missing" && !overridden) return t("missing", {}, "in place of a mark");
  if (points === undefined) return t("not marked");
  return `${overridden ? "✎" : isPart(result, task) ? "◐" : status === "passed" ? "✓" : "✗"} ${formatPoints(points)}`;
}

/** What a screen reader says of a mark's cell: a list of facts. */
function labelOf(result: Result, task: Task, name: string, exercise: string, commented: boolean): string {
  return [
    `${wordsOf(result, task)}: ${name}`,
    exercise,
    t("{status, select, passed {passed} failed {failed} missing {missing} other {unmarked}}", {
      status: result.status,
    }),
    ...(result.overridden ? [t("your mark")] : []),
    ...(commented ? [t("with a comment")] : []),
  ].join(", ");
}

function StudentRow({ student: each, assignment, now, manyClasses, titleOf, onOpen }: Props) {
  const { exercises, lessons } = assignment;

  function cells({ key, name, entry, unusable }: Row) {
    if (!entry) {
      return (
        <td colSpan={exercises.length + 1 + Number(lessons.length > 0)} class="muted">
          {unusable
            ? rich("No hand-in: they uploaded {file}, which could not be used", {
                file: <bdi {...NO_TRANSLATE}>{unusable}</bdi>,
              })
            : t("No hand-in")}
        </td>
      );
    }
    const total = totalOf(assignment, entry);
    return (
      <>
        {exercises.map((task) => {
          const result = resultOf(assignment, task, entry);
          const comment = hasComment(entry.remarks[task.id]);

          return (
            <td key={task.id}>
              <button
                type="button"
                class={`mark ${result.status}${isPart(result, task) ? " part" : ""}${comment ? " commented" : ""}`}
                aria-label={labelOf(result, task, name, titleOf(task.id), comment)}
                onClick={() => onOpen({ key, task })}
              >
                {wordsOf(result, task)}
              </button>
            </td>
          );
        })}
        {lessons.length > 0 && <LessonsCell assignment={assignment} entry={entry} />}
        <td class="total">{total === undefined ? "–" : formatPoints(total)}</td>
      </>
    );
  }

  return (
    <tr>
      <th scope="row">
        {each.entry ? (
          <button type="button" class="student-name" onClick={() => onOpen({ key: each.key })}>
            {each.again ? t("↳ Another hand-in") : <bdi {...NO_TRANSLATE}>{each.name}</bdi>}
            {each.entry.comment && " •"}
          </button>
        ) : (
          <bdi {...NO_TRANSLATE} class="muted">
            {each.name}
          </bdi>
        )}
        {each.id && !each.again && <span class="help"> {each.id}</span>}
        {manyClasses && each.person && (
          <span class="help" {...NO_TRANSLATE}>
            {" "}
            {each.person.class?.name}
          </span>
        )}
        {each.perhaps && (
          <span class="badge warn">
            {t("Perhaps {name}", {
              name: formatList(
                each.perhaps.map((one) => (manyClasses || one.ids[0] ? describePerson(one) : one.name)),
                "disjunction",
              ),
            })}
          </span>
        )}
        {each.entry &&
          flagsOf(assignment, each.entry, now, each.name).map(({ label, detail }) => (
            <span key={detail} class="badge warn" title={detail}>
              {label}
            </span>
          ))}
      </th>
      {cells(each)}
    </tr>
  );
}

/** A row is made afresh with each reading of the gradebook, from parts that stay the same until they change. */
export const MarksRow = memo(StudentRow, (before, now) => {
  const [a, b] = [before.student, now.student];
  return (
    sameFields(before, { ...now, student: a }) &&
    sameFields(a, b.perhaps ? { ...b, perhaps: a.perhaps } : b) &&
    (!b.perhaps || sameFields(a.perhaps ?? [], b.perhaps))
  );
});
