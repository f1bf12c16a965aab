import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Exercise, Lesson } from "../course/course.ts";
import { contentHash, entriesOf, isFolder } from "../course/folders.ts";
import { usedExercises } from "../course/uses.ts";
import { catalogueText } from "../text/node/catalogue.ts";
import type { Build } from "./build-context.ts";
import { engineHash, hashOf } from "./cache.ts";

/** The pages of one lesson or exercise. */
const SHOWS_ONE = /^(lessons|exercises|quiz|teach\/(notes|projector|key))\/[^/]+$/;

/** Of an author's file or folder, without what systems and editors leave in it. */
function hashAt(path: string): string {
  if (isFolder(path)) return hashOf(...entriesOf(path).flatMap((name) => [name, hashAt(join(path, name))]));
  try {
    return hashOf(readFileSync(path));
  } catch {
    return "unreadable";
  }
}

/**
 * For each page, a hash of all that it may be made from. Any page may use the whole `Course`. Of the files, a page
 * of one lesson or exercise may read only that folder, and those of the exercises that it sets
 * or uses. Other pages may read every folder.
 */
export function pageKeys({ course, locales, solutions, zip }: Build): (page: string) => string {
  const without = ({ document, ...item }: Lesson | Exercise) => ({ ...item, notes: undefined });
  // No page shows a cell's line, and a new line of prose moves them all.
  const lessons = course.lessons.map((lesson) => ({
    ...without(lesson),
    cells: lesson.cells.map(({ line: _, ...cell }) => cell),
  }));
  const exercises = course.exercises.map(without);
  const translation = course.translation && { ...course.translation, problems: [] };
  const common = contentHash(engineHash(), hashOf(catalogueText()), locales, solutions, zip, {
    ...course,
    lessons,
    exercises,
    translation,
  });
  const all = [...course.lessons, ...course.exercises];
  const translated = (item: Lesson | Exercise) =>
    [item.document, "cells" in item ? item.notes : undefined].map((each) => each?.source ?? "");
  const hashes = new Map(all.map((item) => [item, hashOf(hashAt(item.folder), ...translated(item))]));
  const withExercises = (item: Lesson | Exercise) => [
    item,
    ...usedExercises(course, "cells" in item ? [...item.exercises, ...item.uses] : item.uses),
  ];
  return (page) => {
    const owners = SHOWS_ONE.test(page) ? all.filter(({ id }) => page.endsWith(`/${id}`)) : [];
    const sources = owners.length > 0 ? owners.flatMap(withExercises) : all;
    return contentHash(
      common,
      page,
      sources.map((item) => hashes.get(item)),
    );
  };
}
