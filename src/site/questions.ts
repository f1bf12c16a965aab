import type { Lesson } from "../course/course.ts";
import { attribute, documentOf, elementsIn } from "../course/document.ts";
import { questionsOf } from "../course/quiz.ts";
import type { AskedQuestion } from "../widgets/features/quiz/Question.tsx";
import type { LessonName } from "../widgets/features/quiz/Score.tsx";
import { hashOf } from "./cache.ts";
import { site } from "./site.ts";

/** The questions that a page has drawn, by `lesson/id`. */
export type DrawnQuestions = Map<string, AskedQuestion>;

export function nameOf({ id, title }: Lesson): LessonName {
  return { id, title, number: site().course.lessons.findIndex((each) => each.id === id) + 1 };
}

/** A quiz's questions. One about a lesson that this course left out is about the quiz's own. */
export function quizOf(lesson: Lesson) {
  const { lessons } = site().course;
  return questionsOf(lesson).flatMap((question) => {
    const about = lesson.quiz.find(({ id }) => id === question.id)?.about;
    return about ? [{ ...question, about: nameOf(lessons.find(({ id }) => id === about) ?? lesson) }] : [];
  });
}

/** A name for each option of a choice, made from its original words. So it outlasts a change of locale, or of order. */
export function picksOf(lessonId: string, id: string): string[] {
  const lesson = site().course.lessons.find((each) => each.id === lessonId);
  const shown = lesson && documentOf(lesson);
  const { body = [], source = "" } = shown?.original ?? shown ?? {};
  const choice = elementsIn(body, "Choice").find((each) => attribute(each, "id") === id);
  return elementsIn(choice?.children ?? [], "Option").map(({ children }) =>
    hashOf(source.slice(children[0]?.position?.start.offset, children.at(-1)?.position?.end.offset)).slice(
      0,
      4,
    ),
  );
}
