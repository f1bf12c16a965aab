import { LANGUAGE_NAMES } from "../../languages/language.ts";
import { parseDocumentKey, parseDraftKey } from "../../progress/keys.ts";
import type { Work } from "../../progress/work.ts";

export interface OutlineLesson {
  id: string;
  title: string;
  part: string;
  exercises: { id: string; title: string }[];
}

export interface NextStep {
  /** Such as "Exercise". */
  kind: string;
  title: string;
  path: string;
}

/** The first thing left to do, looking on from the lesson last read, and then from the start. */
export function nextStep(lessons: OutlineLesson[], work: Work): NextStep | undefined {
  const from = Math.max(
    0,
    lessons.findIndex(({ id }) => id === work.lastPlace()?.lesson),
  );
  for (const { id, title, exercises } of [...lessons.slice(from), ...lessons.slice(0, from)]) {
    const open = exercises.find((exercise) => work.exercise(exercise.id).status !== "passed");
    const finished = work.lessonFinished(id);
    if (open && (finished || exercises.some((exercise) => work.exercise(exercise.id).status !== "new"))) {
      return { kind: `Exercise in “${title}”`, title: open.title, path: `exercises/${open.id}/` };
    }
    if (!finished) return { kind: "Lesson", title, path: `lessons/${id}/` };
  }
  return undefined;
}

/** What a draft or a document is called. Work that the course no longer has goes by its id. */
export function describeKey(key: string, lessons: OutlineLesson[], work: Work): string {
  const draft = parseDraftKey(key);
  if (draft) {
    const { owner, language } = draft;
    const name =
      "exercise" in owner
        ? (lessons.flatMap((lesson) => lesson.exercises).find(({ id }) => id === owner.exercise)?.title ??
          owner.exercise)
        : `${lessons.find(({ id }) => id === owner.lesson)?.title ?? owner.lesson}: cell ${owner.cell}`;
    return `${name} (${LANGUAGE_NAMES[language]})`;
  }
  const { collection = "", id = key } = parseDocumentKey(key) ?? {};
  const value = work.document<{ title?: unknown; name?: unknown }>(collection, id)?.value;
  const title = [value?.title, value?.name].find((words) => typeof words === "string") ?? id;
  return `${title} (${collection.replace(/[^a-z].*/, "")})`;
}
