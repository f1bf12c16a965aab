import { locale } from "../../text/locale.ts";
import { type Message, say } from "../../text/message.ts";
import { phraseOfName } from "../../text/phrases.ts";
import type { Assignment } from "../formats/assignment.ts";
import type { ExerciseFeedback, Feedback } from "../formats/feedback.ts";
import type { ExerciseMark, GradebookEntry } from "../formats/gradebook.ts";
import { ownIn } from "../own/sent.ts";
import { mostPoints, resultOf, rounded, totalOf } from "../points.ts";
import { publicVerdict } from "../public-verdict.ts";
import { lineComments } from "./comments.ts";
import { codeHash } from "./older.ts";
import { describeTicks, lessonPointsOf, ticksOf, wordFeedback } from "./sentences.ts";

const MOST_FAILURES = 3;

interface Note {
  text?: string;
  said?: Message;
}

const note = (said: Message): Note => ({ text: wordFeedback(said), said });

function notesOf(mark: ExerciseMark | undefined, overridden: boolean): Note[] {
  if (!mark) return [];
  const { verdict, privately } = publicVerdict(mark.verdict);
  const failed = verdict.loaded ? verdict.tests.filter(({ status }) => status !== "passed") : [];
  const more = failed.length - MOST_FAILURES;
  const notes: (Note | false | undefined)[] = [
    !verdict.loaded && verdict.error && note(say("feedback.not-loaded")),
    !overridden && { text: verdict.note, said: verdict.noteSaid },
    { text: verdict.advice, said: verdict.adviceSaid },
    ...failed.slice(0, MOST_FAILURES).map(({ name, original = name, said = phraseOfName(original) }) => ({
      text: wordFeedback(say("feedback.failed", { name })),
      said: say("feedback.failed", { name: said }),
    })),
    more > 0 && note(say("feedback.more", { more })),
    privately && note(say("feedback.private", privately)),
  ];
  return notes.flatMap((each) => each || []).filter(({ text }) => text);
}

const shown = (points: number | undefined) => (points === undefined ? undefined : rounded(points));

/** Made from one hand-in alone, and from the public part of its verdicts. */
export function feedbackOf(
  assignment: Assignment,
  student: string,
  entry: GradebookEntry,
  titleOf: (exercise: string) => string,
): Feedback {
  const exercises = assignment.exercises.map((task): ExerciseFeedback => {
    const [work, remark] = [entry.work[task.id], entry.remarks[task.id]];
    const notes = notesOf(entry.marks[task.id], remark?.points !== undefined || remark?.list !== undefined);
    const title = say("feedback.title", { optional: Boolean(task.optional) });
    return {
      id: task.id,
      title: wordFeedback(title, { title: titleOf(task.id) }) ?? "",
      ...(ownIn(assignment, task.id) && { own: true }),
      points: task.optional ? undefined : shown(resultOf(assignment, task, entry).points),
      outOf: rounded(task.points),
      comment: remark?.comment,
      lines: lineComments(remark),
      work: work && { language: work.language, hash: codeHash(work.source), source: work.source },
      ...(remark?.list && { ticks: describeTicks(remark) }),
      notes: notes.map(({ text = "" }) => text),
      said: { title, ticks: ticksOf(remark), notes: notes.map(({ said }) => said ?? null) },
    };
  });
  const lessons = lessonPointsOf(assignment, entry);
  return {
    format: "boardwork-feedback",
    version: 1,
    course: assignment.course,
    assignment: { id: assignment.id, title: assignment.title },
    student,
    points: shown(totalOf(assignment, entry)),
    outOf: rounded(mostPoints(assignment)),
    comment: entry.comment,
    lessons: wordFeedback(lessons),
    said: { locale: locale(), lessons },
    exercises,
  };
}
