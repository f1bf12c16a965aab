import { join } from "node:path";
import { canonicalLocale } from "../../text/node/catalogue.ts";
import type { Course } from "../course.ts";
import { entriesOf, isFolder } from "../folders.ts";
import { inOrder, type Problem } from "../problem.ts";
import { openCatalogue } from "./catalogue.ts";
import { localeFolder, poNameOf, SHARED_PO, TRANSLATIONS_FOLDER } from "./extract.ts";
import type { Translator } from "./message.ts";
import { translateExercise, translateLesson, translateNotes, translateShared } from "./texts.ts";

/** The locale that the course is written in, and then each that it has a folder of translations for. */
export function localesOf({ root, settings, translation }: Course): string[] {
  const folders = entriesOf(join(root, TRANSLATIONS_FOLDER)).filter(
    (name) => canonicalLocale(name) === name && isFolder(localeFolder(root, name)),
  );
  return [...new Set([translation?.from ?? settings.locale, ...folders])];
}

/** The course as it reads in a locale. Its ids, code, suites and hashes are the original's. */
export function inLocale(course: Course, locale: string): Course {
  const from = course.settings.locale;
  if (locale === from) return course;
  const problems: Problem[] = [];
  const { translate } = openCatalogue(course, locale, problems);

  /** What `walk` makes with the translations of one file, and whether any was lacking. */
  function using<Made>(name: string, walk: (translator: Translator) => Made): [Made, true | undefined] {
    let partly: true | undefined;
    const made = walk((message) => {
      const text = translate(name, message);
      if (text === undefined) partly = true;
      return text;
    });
    return [made, partly];
  }

  const [shared, partlyTranslated] = using(SHARED_PO, (each) => translateShared(course, each));
  const lessons = shared.lessons.map((original) => {
    const name = poNameOf(course, original);
    const [lesson, partlyTranslated] = using(name, (each) => translateLesson(original, each));
    const [notes, notesPartlyTranslated] = using(name, (each) => translateNotes(original, each));
    return { ...lesson, ...notes, partlyTranslated, notesPartlyTranslated };
  });
  const exercises = course.exercises.map((original) => {
    const name = poNameOf(course, original);
    const [exercise, partlyTranslated] = using(name, (each) => translateExercise(original, each));
    return { ...exercise, partlyTranslated };
  });
  return {
    ...shared,
    settings: { ...shared.settings, locale },
    lessons,
    exercises,
    translation: { from, partlyTranslated, problems: inOrder(problems) },
  };
}
