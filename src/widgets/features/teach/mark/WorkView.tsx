import { usedComments } from "../../../../classroom/feedback/comments.ts";
import type { GradebookEntry, Remark } from "../../../../classroom/formats/gradebook.ts";
import { formatPoints, givenPoints, resultOf, type Task } from "../../../../classroom/points.ts";
import { LANGUAGE_NAMES } from "../../../../languages/language.ts";
import { t } from "../../../../text/translate.ts";
import { gradebooks } from "../gradebooks.ts";
import { CodeAndVerdict } from "./CodeAndVerdict.tsx";
import { CommentField } from "./CommentField.tsx";
import { LineComments } from "./LineComments.tsx";
import { ProjectMarking } from "./ProjectMarking.tsx";
import type { Desk } from "./use-gradebook.ts";

interface Props {
  desk: Desk;
  entry: GradebookEntry;
  task: Task;
}

/** One student's work on one exercise. What the teacher types is saved at each keystroke. */
export function WorkView({ desk: { id, book, course, whileTyping }, entry, task }: Props) {
  const [work, mark, remark] = [entry.work[task.id], entry.marks[task.id], entry.remarks[task.id]];
  const { earned } = resultOf(book.assignment, task, entry);
  const given = givenPoints(task, remark);
  const { board, kind } = course.exercises.find((exercise) => exercise.id === task.id) ?? {};
  const used = usedComments(book.entries, task.id);
  const change = (changes: Remark) =>
    gradebooks().changeEntry(id, entry.key, ({ remarks }) => ({
      remarks: { ...remarks, [task.id]: { ...remarks[task.id], ...changes } },
    }));

  return (
    <div class="stack">
      {work && (
        <p class="help">
          {LANGUAGE_NAMES[work.language]}.
          {mark?.verdict.privateTests
            ? ` ${t("{count, plural, one {Marked with # private test.} other {Marked with # private tests.}}", { count: mark.verdict.privateTests })}`
            : ""}
          {work.attempts !== undefined &&
            ` ${t("From the student's computer, so not verified: {checks, plural, one {# check} other {# checks}}, {hints, plural, one {# hint} other {# hints}}, {opened, select, true {solution opened} other {solution not opened}}.", { checks: work.attempts, hints: work.hintsUsed ?? 0, opened: Boolean(work.solutionOpened) })}`}
        </p>
      )}
      {work ? (
        <CodeAndVerdict language={work.language} source={work.source} verdict={mark?.verdict} board={board} />
      ) : (
        <p class="empty">{t("No code was handed in for this exercise.")}</p>
      )}
      {work && kind === "project" && (
        <ProjectMarking
          key={entry.key}
          id={task.id}
          work={work}
          mark={mark}
          remark={remark}
          onChange={change}
        />
      )}
      {remark?.carried && (
        <p class="notice warn row">
          {t("What you wrote below was for an earlier hand-in, whose code was different. It still counts.")}
          <button type="button" class="button small" onClick={() => change({ carried: undefined })}>
            {t("It is right for this code")}
          </button>
        </p>
      )}
      <div class="remark">
        <CommentField
          label={t("Comment for the student")}
          name="comment"
          comment={remark?.comment}
          used={used}
          onChange={(comment) => whileTyping(() => change({ comment }))}
        />
        {task.optional ? (
          <p class="help">{t("It is optional, so it earns no points.")}</p>
        ) : (
          <label class="field">
            {t("Your own mark, out of {points}", { points: formatPoints(task.points) })}
            <input
              type="number"
              name="points"
              min={0}
              step="any"
              defaultValue={given}
              onInput={({ currentTarget: input }) =>
                change({
                  points: input.value !== "" && input.reportValidity() ? input.valueAsNumber : undefined,
                  outOf: undefined,
                  carried: undefined,
                })
              }
            />
            <span class="help">
              {(given ?? 0) > task.points && `${t("That is more than full marks.")} `}
              {earned === undefined
                ? t("The tests have given no mark.")
                : remark?.list
                  ? t("Leave it empty for what the tests and your ticks give: {points}.", {
                      points: formatPoints(earned),
                    })
                  : t("Leave it empty for the tests' mark: {points}.", { points: formatPoints(earned) })}
            </span>
          </label>
        )}
      </div>
      {(work || remark?.lines) && (
        <LineComments
          source={work?.source ?? ""}
          lines={remark?.lines ?? []}
          used={used}
          onChange={(lines) => whileTyping(() => change({ lines }))}
        />
      )}
    </div>
  );
}
