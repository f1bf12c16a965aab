import { join } from "node:path";
import type { Usage } from "../../languages/constructs.ts";
import type { Language } from "../../languages/language.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { Course, Exercise, Lesson, LessonCell } from "../course.ts";
import { attribute, elementsIn, lineOfNode, readDocument } from "../document.ts";
import { contentHash } from "../folders.ts";
import { savedRuns } from "../saved-runs.ts";
import { helpersFor, helpersOf } from "../uses.ts";
import { importsIn, namesDefinedIn } from "./definitions.ts";
import { keyOf, type Topic, topicsIn } from "./topics.ts";

interface Showing {
  lesson: Lesson;
  cell: LessonCell;
  /** In the cell's code. */
  line: number;
}

interface Need {
  exercise: Exercise;
  /** In the model solution. */
  line: number;
  /** Absent if no lesson has the exercise. */
  lesson?: Lesson;
  /** Its lesson sets it before any cell has shown the topic. */
  early: boolean;
}

/** One topic's way through a course, in one language. */
export interface Step extends Topic {
  language: Language;
  shown?: Showing;
  /** In the order of the course. */
  needs: Need[];
}

async function usageOnce(sandbox: Sandbox, language: Language, source: string): Promise<Usage> {
  const [saved, key] = [savedRuns<Usage>(), contentHash("usage", language, source)];
  const known = saved.get(key);
  const usage = known ?? (await sandbox.usage(language, source));
  if (usage && !known) saved.set(key, usage);
  return usage ?? { constructs: [], names: [] };
}

/** A lesson's cells and exercises as a learner meets them. Spares come last. */
function pathThrough(lesson: Lesson): (LessonCell | string)[] {
  const body = readDocument(join(lesson.folder, "lesson.mdx"), [])?.body ?? [];
  const stops = [
    ...lesson.cells.map((cell) => ({ line: cell.line, stop: cell })),
    ...elementsIn(body, "Exercise").map((each) => ({
      line: lineOfNode(each),
      stop: attribute(each, "id") ?? "",
    })),
  ];
  return [...stops.sort((a, b) => a.line - b.line).map(({ stop }) => stop), ...lesson.spare];
}

async function measureIn(
  course: Course,
  language: Language,
  sandbox: Sandbox,
  exercises: Exercise[],
): Promise<Step[]> {
  const steps = new Map<string, Step>();
  const stepOf = ({ kind, word }: Topic) =>
    steps.getOrInsert(keyOf({ kind, word }), { kind, word, language, needs: [] });
  const waiting = new Map(exercises.map((exercise) => [exercise.id, exercise]));

  async function need(id: string, lesson?: Lesson): Promise<void> {
    const exercise = waiting.get(id);
    const source = exercise?.solutions[language];
    waiting.delete(id);
    if (!exercise || source === undefined) return;
    const own = new Set(
      helpersFor(course, exercise, language).flatMap((helper) => namesDefinedIn(helper.source)),
    );
    for (const topic of topicsIn(await usageOnce(sandbox, language, source), language, own)) {
      const step = stepOf(topic);
      step.needs.push({ exercise, line: topic.line, lesson, early: lesson !== undefined && !step.shown });
    }
  }

  for (const lesson of course.lessons) {
    const own = new Set(
      helpersOf(course, lesson.uses, language).flatMap(({ source }) => namesDefinedIn(source)),
    );
    const imports: string[] = [];
    for (const stop of pathThrough(lesson)) {
      if (typeof stop === "string") {
        await need(stop, lesson);
        continue;
      }
      const source = stop.sources[language];
      // A slip that is there to be read teaches nothing, and a quiz only asks.
      if (source === undefined || stop.fails || lesson.quiz.some(({ id }) => id === stop.id)) continue;
      const usage = await usageOnce(sandbox, language, [...imports, source].join("\n"));
      for (const { line, ...topic } of topicsIn(usage, language, own))
        if (line > imports.length)
          stepOf(topic).shown ??= { lesson, cell: stop, line: line - imports.length };
      imports.push(...importsIn(source));
      for (const name of namesDefinedIn(source)) own.add(name);
    }
  }
  for (const id of [...waiting.keys()]) await need(id);
  return [...steps.values()];
}

/** Every topic that a cell shows or that a model solution of `exercises` needs, in the order of its first use. */
export async function measureRamp(
  course: Course,
  sandbox: Sandbox,
  exercises = course.exercises,
): Promise<Step[]> {
  const each = course.settings.languages.map((language) => measureIn(course, language, sandbox, exercises));
  return (await Promise.all(each)).flat();
}
