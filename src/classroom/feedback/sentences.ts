// What feedback says in our words. Each is a message, so that a student's page can say it in its own locale.
import { VERDICT_WORDS } from "../../grading/verdict.words.ts";
import { type Message, say } from "../../text/message.ts";
import { type Phrases, phraseWords } from "../../text/phrases.ts";
import { t } from "../../text/translate.ts";
import { asCount, type WordTable, word } from "../../text/word.ts";
import { ADVICE_WORDS } from "../../tutor/advice.words.ts";
import type { Assignment } from "../formats/assignment.ts";
import type { GradebookEntry, Remark } from "../formats/gradebook.ts";
import { formatPoints, lessonsTask, resultOf } from "../points.ts";
import { describePrivate } from "../public-verdict.ts";

/** What a locale calls an exercise and its parts. */
export interface ExerciseWords {
  title?: string;
  phrases?: Phrases;
  /** A project's list, by id. */
  items?: Map<string, string | undefined>;
}

const feedbackWords = ({ title = "", items }: ExerciseWords): WordTable => ({
  "feedback.title": ({ optional }) => (optional ? t("{title} (optional)", { title }) : title),
  "feedback.not-loaded": () => t("The program did not load."),
  "feedback.failed": ({ name }) => t("This test did not pass: {name}", { name }),
  "feedback.more": ({ more }) =>
    t("{more, plural, one {# more test did not pass.} other {# more tests did not pass.}}", {
      more: asCount(more),
    }),
  "feedback.private": ({ passed, total }) =>
    describePrivate({ passed: asCount(passed), total: asCount(total) }),
  "feedback.tick": ({ id, met }) => {
    const text = items?.get(String(id));
    if (text === undefined) return "";
    return met ? t("Your teacher ticked: {text}", { text }) : t("Not ticked: {text}", { text });
  },
  "feedback.lessons": ({ points, most }) =>
    t("Finishing lessons: {points} out of {most}.", {
      points: formatPoints(asCount(points)),
      most: formatPoints(asCount(most)),
    }),
});

/** Nothing, if it cannot be said with these words. */
export function wordFeedback(
  said: Message | null | undefined,
  words: ExerciseWords = {},
): string | undefined {
  return (
    word(said ?? undefined, [
      feedbackWords(words),
      VERDICT_WORDS,
      ADVICE_WORDS,
      phraseWords(words.phrases),
    ]) || undefined
  );
}

export const ticksOf = ({ list }: Remark = {}) =>
  (list?.items ?? []).map(({ id, met }) => say("feedback.tick", { id, met }));

/** What the teacher ticked on a project's list, and what they did not. */
export function describeTicks(remark: Remark = {}): string[] {
  const items = new Map(remark.list?.items.map(({ id, text }) => [id, text]));
  return ticksOf(remark).flatMap((tick) => wordFeedback(tick, { items }) ?? []);
}

/** The part of a total that no exercise explains. */
export function lessonPointsOf(assignment: Assignment, entry: GradebookEntry): Message | undefined {
  const task = lessonsTask(assignment);
  const points = task && resultOf(assignment, task, entry).points;
  return task && points !== undefined ? say("feedback.lessons", { points, most: task.points }) : undefined;
}
