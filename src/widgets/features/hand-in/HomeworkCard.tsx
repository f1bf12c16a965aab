import { answersTo } from "../../../classroom/answers.ts";
import { progressOf } from "../../../classroom/done.ts";
import { describeTime, isLate } from "../../../classroom/due.ts";
import { type Homework, handInState } from "../../../classroom/homework.ts";
import { ownIn, ownPage } from "../../../classroom/own/sent.ts";
import { describeRules } from "../../../classroom/wording.ts";
import { t } from "../../../text/translate.ts";
import type { CourseIndex } from "../../page/data.ts";
import { Icon } from "../../page/Icon.tsx";
import { withOwn } from "../../page/own-exercises.ts";
import { siteUrl } from "../../page/site.ts";
import { useWork } from "../../store/index.ts";
import { AnswerBadge } from "./AnswerBadge.tsx";
import { HandInButton } from "./HandInButton.tsx";

interface Props {
  homework: Homework;
  course: CourseIndex;
  onPutAway: () => void;
}

export function HomeworkCard({ homework, course: built, onPutAway }: Props) {
  const { assignment, handedInAt, fromClass } = homework;
  const course = withOwn(built, assignment);
  const state = useWork((work, ready) => (ready ? handInState(work, homework) : undefined));
  const { title, note, due } = assignment;
  const entryOf = (exercise: string) => course.exercises.find(({ id }) => id === exercise);
  const { done, total, lessons, exercises } = useWork((work) => ({
    ...progressOf(work, assignment, course.exercises),
    lessons: assignment.lessons.map((id) => ({ id, finished: work.lessonFinished(id) })),
    exercises: assignment.exercises.map((task) => ({
      ...task,
      answer: answersTo(work, assignment, task.id, entryOf(task.id)?.suiteHash)[0],
    })),
  }));
  const steps = [
    ...lessons.map(({ id, finished }) => ({
      id,
      entry: course.lessons.find((lesson) => lesson.id === id),
      path: `lessons/${id}/`,
      kind: assignment.optionalLessons?.includes(id)
        ? t("Lesson, optional")
        : assignment.lessonPoints
          ? t("{points, plural, one {Lesson, # point} other {Lesson, # points}}", {
              points: assignment.lessonPoints,
            })
          : t("Lesson"),
      optional: assignment.optionalLessons?.includes(id),
      done: finished,
      badge: finished ? (
        <span class="badge good">
          <Icon name="check" /> {t("Finished")}
        </span>
      ) : (
        <span class="badge plain">{t("Not finished")}</span>
      ),
    })),
    ...exercises.map(({ id, points, optional, answer }) => ({
      id,
      entry: entryOf(id),
      path: ownIn(assignment, id) ? ownPage(id, assignment.id) : `exercises/${id}/`,
      optional,
      kind: optional
        ? t("Exercise, optional")
        : t("{points, plural, one {Exercise, # point} other {Exercise, # points}}", { points }),
      done: answer?.check === "passed",
      badge: <AnswerBadge answer={answer} />,
    })),
  ];
  const left = steps.filter((step) => step.entry && !step.done);
  const next = left.find((step) => !step.optional) ?? (done < total ? left[0] : undefined);
  const differs =
    steps.some(({ entry }) => !entry) ||
    exercises.some(({ id, suiteHash }) => entryOf(id)?.suiteHash !== suiteHash);

  return (
    <section class="card stack homework" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <div class="row">
          <span>
            <Icon name="clock" /> {due ? t("Due {time}", { time: describeTime(due.at) }) : t("No due time")}
          </span>
          {due && !handedInAt && isLate(Date.now(), due) && <span class="badge warn">{t("Past due")}</span>}
          {handedInAt && state === "saved" && (
            <span class="badge good">
              {fromClass
                ? t("Handed in {time}", { time: describeTime(handedInAt) })
                : t("Hand-in saved {time}", { time: describeTime(handedInAt) })}
            </span>
          )}
        </div>
      </div>
      {(state === "work changed" || state === "assignment changed") && (
        <p class="notice warn">
          {fromClass
            ? state === "work changed"
              ? t("Your work has changed since your hand-in. Hand in again.")
              : t("The assignment has changed since your hand-in. Hand in again.")
            : state === "work changed"
              ? t("Your work has changed since your hand-in. Hand in again, and send the new file.")
              : t("The assignment has changed since your hand-in. Hand in again, and send the new file.")}
        </p>
      )}
      {note && <p class="homework-note">{note}</p>}
      {differs && (
        <p class="notice warn">
          {t(
            "This copy of the course differs from the one that your teacher used, so its checks may differ too. You can still hand in.",
          )}
        </p>
      )}
      <label class="field">
        {t("{done, number} of {total, number} done", { done, total })}
        <progress value={done} max={total} />
      </label>
      <div class="row">
        {next && (
          <a class="button primary" href={siteUrl(next.path)}>
            {done > 0 ? t("Continue") : t("Start")} <Icon name="right" />
          </a>
        )}
        <HandInButton assignment={assignment} class={next ? "" : "primary"} />
        <button type="button" class="button quiet not-in-lms" onClick={onPutAway}>
          {t("Put away")}
        </button>
      </div>
      <ol class="homework-steps">
        {steps.map(({ id, entry, path, kind, badge }) => (
          <li key={path}>
            <span>
              {entry ? (
                <a href={siteUrl(path)}>{entry.title}</a>
              ) : (
                t("{id} (not in this copy of the course)", { id })
              )}
              <span class="help">{kind}</span>
            </span>
            {badge}
          </li>
        ))}
      </ol>
      <p class="help">{describeRules(assignment)}</p>
    </section>
  );
}
