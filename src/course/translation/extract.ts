import { join } from "node:path";
import type { Course, Exercise, Lesson } from "../course.ts";
import { homeOf } from "../lesson.ts";
import type { CourseMessage, Translator } from "./message.ts";
import { translateExercise, translateLesson, translateNotes, translateShared } from "./texts.ts";

export const TRANSLATIONS_FOLDER = "translations";
export const SHARED_PO = "course.po";

export const localeFolder = (root: string, locale: string) => join(root, TRANSLATIONS_FOLDER, locale);

/** Where the messages of a lesson or an exercise go, within a locale's folder. An exercise's go with its lesson's. */
export function poNameOf(course: Course, item: Lesson | Exercise): string {
  const lesson = "cells" in item ? item : homeOf(course, item.id);
  return lesson ? join("lessons", `${lesson.id}.po`) : join("exercises", `${item.id}.po`);
}

/** The messages for each PO file, in reading order. One that is said twice is there twice. */
export function messagesByFile(course: Course): Map<string, CourseMessage[]> {
  const files = new Map<string, CourseMessage[]>();
  const into =
    (name: string): Translator =>
    (message) =>
      void files.getOrInsert(name, []).push(message);
  translateShared(course, into(SHARED_PO));
  for (const lesson of course.lessons) translateLesson(lesson, into(poNameOf(course, lesson)));
  for (const exercise of course.exercises) translateExercise(exercise, into(poNameOf(course, exercise)));
  for (const lesson of course.lessons) translateNotes(lesson, into(poNameOf(course, lesson)));
  return files;
}
