import { useState } from "preact/hooks";
import type { TermCell } from "../../../../classroom/classes/term.ts";
import { lineComments } from "../../../../classroom/feedback/comments.ts";
import { lessonPointsOf, wordFeedback } from "../../../../classroom/feedback/sentences.ts";
import { describeMark } from "../../../../classroom/feedback/text.ts";
import { mostPoints, resultOf } from "../../../../classroom/points.ts";
import { t } from "../../../../text/translate.ts";
import type { CourseIndex } from "../../../page/data.ts";
import { withOwn } from "../../../page/own-exercises.ts";
import { Comments } from "../../hand-in/Comments.tsx";
import { CodeAndVerdict } from "../mark/CodeAndVerdict.tsx";
import { markingUrl } from "../use-classes.ts";
import { describeStanding } from "./TermGrid.tsx";

/** One assignment on a student's page. Code is drawn only once it is opened. */
export function StudentWork({ cell, course }: { cell: TermCell; course: CourseIndex }) {
  const { assignment, entry, total, standing } = cell;
  const lessons = entry && wordFeedback(lessonPointsOf(assignment, entry));
  const [opened, setOpened] = useState<string[]>([]);
  return (
    <section class="card stack student-part" aria-label={assignment.title}>
      <div class="row teach-heading">
        <h2>
          <a href={markingUrl(assignment.id)}>{assignment.title}</a>
        </h2>
        <strong>
          {total === undefined
            ? describeStanding(standing)
            : describeMark({ points: total, outOf: mostPoints(assignment) })}
        </strong>
      </div>
      <Comments comment={entry?.comment} />
      {lessons && <p>{lessons}</p>}
      {entry &&
        assignment.exercises.map((task) => {
          const { id } = task;
          const [work, remark] = [entry.work[id], entry.remarks[id]];
          const exercise = withOwn(course, assignment).exercises.find((each) => each.id === id);
          const mark = task.optional
            ? t("optional")
            : describeMark({ points: resultOf(assignment, task, entry).points, outOf: task.points });
          return (
            <div key={id}>
              <details onToggle={() => setOpened((ids) => [...new Set([...ids, id])])}>
                <summary>{t("{title}: {mark}", { title: exercise?.title ?? id, mark })}</summary>
                {!work ? (
                  <p class="muted">{t("No code was handed in for this exercise.")}</p>
                ) : (
                  opened.includes(id) && (
                    <CodeAndVerdict {...work} verdict={entry.marks[id]?.verdict} board={exercise?.board} />
                  )
                )}
              </details>
              <Comments comment={remark?.comment} lines={lineComments(remark)} />
            </div>
          );
        })}
    </section>
  );
}
