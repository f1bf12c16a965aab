// The one walk over all that a course says. To list the messages, it is walked with a translator that notes them down.
import { join } from "node:path";
import { casesFolder, readCases } from "../cases.ts";
import type { ByLanguage, Course, Exercise, Lesson, Plan } from "../course.ts";
import { documentOf } from "../document.ts";
import { readText } from "../files.ts";
import { SETTINGS_FILE } from "../folders.ts";
import { planFile } from "../plan/read.ts";
import { pythonTestFiles } from "../python-tests.ts";
import { PRIVATE_SUITE, PUBLIC_SUITE, suiteFiles } from "../suite-files.ts";
import { translateDocument } from "./mdx.ts";
import { type CourseMessage, hasWords, type Translator } from "./message.ts";
import { suiteMessages, TEST_NAME } from "./suite-words.ts";

/** For Markdown that is a field of its own. What has no translation stays as it is. */
function fieldsOf(file: string, translate: Translator) {
  const one = <Text extends string | undefined>(text: Text, role: string): string | Text =>
    (text && hasWords(text) && translate({ text, format: "markdown", file, role })) || text;
  const each = (texts: ByLanguage<string>, role: string): ByLanguage<string> =>
    Object.fromEntries(Object.entries(texts).map(([language, text]) => [language, one(text, role)]));
  return { one, each };
}

export function translateLesson(lesson: Lesson, translate: Translator): Lesson {
  const { one } = fieldsOf(join(lesson.folder, "lesson.mdx"), translate);
  const document = documentOf(lesson);
  return {
    ...lesson,
    title: one(lesson.title, "title"),
    summary: one(lesson.summary, "summary"),
    goals: lesson.goals.map((goal) => one(goal, "goal")),
    document: document && translateDocument(document, translate),
  };
}

export function translateNotes(lesson: Lesson, translate: Translator): Pick<Lesson, "notes"> {
  const notes = lesson.hasNotes ? documentOf(lesson, "notes") : undefined;
  return { notes: notes && translateDocument(notes, translate) };
}

function testMessages(folder: string, hidden: boolean): CourseMessage[] {
  const named = (file: string, text: string): CourseMessage => ({
    text,
    format: "phrase",
    file,
    role: TEST_NAME,
  });
  const cases = readCases(folder, hidden).map(({ name }) =>
    named(join(casesFolder(folder, hidden), `${name}.out`), name),
  );
  const inPython = pythonTestFiles(folder, hidden).flatMap((name) =>
    [...readText(join(folder, name)).matchAll(/^[ \t]*(?:async +)?def +(test[\p{L}\p{N}_]*)/gmu)].map(
      ([, text = ""]) => named(join(folder, name), text),
    ),
  );
  return [
    ...cases.filter(({ text }) => hasWords(text)),
    ...suiteMessages(suiteFiles(join(folder, hidden ? PRIVATE_SUITE : PUBLIC_SUITE))),
    ...inPython,
  ];
}

/** Its suites and mistakes stay as they are, since marks rest on them. Their words are translated where they show. */
export function translateExercise(exercise: Exercise, translate: Translator): Exercise {
  const { folder, mistakes } = exercise;
  const { one, each } = fieldsOf(join(folder, "exercise.mdx"), translate);
  const document = documentOf(exercise);
  const phrases = (messages: CourseMessage[]) =>
    Object.fromEntries(
      messages.map((message) => [message.text, translate(message)]).filter(([, text]) => text),
    );
  const advice = mistakes.map(({ advice: text, file }): CourseMessage => {
    return { text, format: "markdown", file, role: "advice for a known mistake" };
  });
  return {
    ...exercise,
    title: one(exercise.title, "title"),
    document: document && translateDocument(document, translate),
    checklist: exercise.checklist.map((item) => ({
      ...item,
      text: each(item.text, "item of the checklist"),
    })),
    hints: exercise.hints.map((hint) => each(hint, "hint")),
    phrases: phrases([...testMessages(folder, false), ...advice]),
    privatePhrases: phrases(testMessages(folder, true)),
  };
}

function translatePlan({ ages, routes, standards }: Plan, file: string, translate: Translator): Plan {
  const { one } = fieldsOf(file, translate);
  return {
    ages: one(ages, "ages"),
    routes: routes.map((route) => ({
      ...route,
      title: one(route.title, "route's title"),
      about: one(route.about, "about the route"),
      weeks: route.weeks.map((week) => ({ ...week, note: one(week.note, "note on a week") })),
    })),
    standards: standards.map(({ title, about, items }) => ({
      title: one(title, "curriculum's title"),
      about: one(about, "about the curriculum"),
      items: items.map((item) => ({
        ...item,
        asks: one(item.asks, "what the curriculum asks"),
        note: one(item.note, "how the course meets it"),
      })),
    })),
  };
}

/** All that belongs to no one lesson. A part's name is here, so that its lessons stay together. */
export function translateShared(course: Course, translate: Translator): Course {
  const { root, settings, lessons, glossary, plan } = course;
  const setting = fieldsOf(join(root, SETTINGS_FILE), translate).one;
  const { one, each } = fieldsOf(join(root, "lessons", "glossary.yaml"), translate);
  return {
    ...course,
    settings: {
      ...settings,
      title: setting(settings.title, "course's title"),
      tagline: setting(settings.tagline, "tagline"),
    },
    lessons: lessons.map((lesson) => ({
      ...lesson,
      part: fieldsOf(join(root, "lessons"), translate).one(lesson.part, "part of the course"),
    })),
    glossary: glossary.map(({ id, term, meaning }) => ({
      id,
      term: one(term, "glossary term"),
      meaning: each(meaning, `meaning of "${term}"`),
    })),
    plan: plan && translatePlan(plan, planFile(root), translate),
  };
}
