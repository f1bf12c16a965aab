import { isLanguage, type Language } from "../languages/language.ts";
import type { Entry } from "./entry.ts";

/** Whose code a draft is. Ids are permanent, so work stays put when a course is rearranged. */
export type Owner = { exercise: string } | { lesson: string; cell: string };

/** Every page loads the keys that start so. Documents can be large, and are loaded a collection at a time. */
export const WORK = "work/";
export const DOCUMENTS = "documents/";
/** What could not be read is moved here, and travels with every backup. */
export const DAMAGED = "damaged/";

/** The collection of records of restores. It is about this computer, so backups leave it out. */
export const RESTORES = "restores";

/** What this computer knows of a class server. Neither a backup nor the server is given it. */
export const CLASS_STATE = "work/setting/~class/";

export const keys = {
  draft: (owner: Owner, language: Language) =>
    "exercise" in owner
      ? `work/draft/${language}/exercise/${owner.exercise}`
      : `work/draft/${language}/cell/${owner.lesson}/${owner.cell}`,
  hints: (exercise: string) => `work/count/hints/${exercise}`,
  /** Hints and the tutor's clues together. Absent until a clue is seen. */
  helped: (exercise: string) => `work/count/helped/${exercise}`,
  solution: (exercise: string) => `work/count/solution/${exercise}`,
  /** Attempts known from a hand-in, which does not hold the checks themselves. */
  attempts: (exercise: string) => `work/count/attempts/${exercise}`,
  finished: (lesson: string) => `work/count/finished/${lesson}`,
  done: (lesson: string, activity: string) => `work/count/done/${lesson}/${activity}`,
  /** 1 if the first answer was right, and 2 if it was wrong, so that a miss outlasts a merge. */
  firstTry: (lesson: string, activity: string) => `work/count/first/${lesson}/${activity}`,
  best: (game: string) => `work/count/best/${game}`,
  answer: (lesson: string, activity: string, language?: Language) =>
    `work/setting/answer/${lesson}/${activity}${language ? `/${language}` : ""}`,
  /** Which option a choice's answer is, in a way that holds in every locale. */
  pick: (lesson: string, activity: string) => `work/setting/pick/${lesson}/${activity}`,
  /** True while the restore of the file with this digest is undone. */
  undone: (file = "") => `work/setting/undone/${file}`,
  review: (item = "") => `work/setting/review/${item}`,
  /** Whose draft an exercise has while it is written again. No lesson can have this id. */
  reviewOwner: (exercise: string) => ({ lesson: "~review", cell: exercise }),
  setting: (name: string) => `work/setting/${name}`,
  document: (collection: string, id = "") => `documents/${collection}/${id}`,
};

export function parseDraftKey(key: string): { owner: Owner; language: Language } | undefined {
  const match = /^work\/draft\/([^/]+)\/(?:exercise\/(.+)|cell\/([^/]+)\/(.+))$/.exec(key);
  const [, language, exercise, lesson = "", cell = ""] = match ?? [];
  if (!isLanguage(language)) return undefined;
  return { owner: exercise ? { exercise } : { lesson, cell }, language };
}

export function parseDocumentKey(key: string): { collection: string; id: string } | undefined {
  const [, collection, id] = /^documents\/([^/]+)\/(.+)$/s.exec(key) ?? [];
  return collection && id ? { collection, id } : undefined;
}

/** The kind of entry that belongs under a key. */
export function kindOfKey(key: string): Entry["kind"] | undefined {
  if (parseDocumentKey(key)) return "document";
  if (parseDraftKey(key)) return "draft";
  return /^work\/(count|setting)\/./.exec(key)?.[1] as Entry["kind"] | undefined;
}
