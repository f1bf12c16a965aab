import type { SentExercise } from "../../classroom/formats/sent-exercise.ts";
import type { ByLanguage, ChecklistItem, Exercise, Lesson, Settings } from "../../course/course.ts";
import type { ExerciseSpec, Suite } from "../../grading/verdict.ts";
import type { DataFile } from "../../languages/data-files.ts";
import type { Language } from "../../languages/language.ts";
import type { Helper } from "../../languages/program.ts";
import type { CallTable } from "../../tutor/table.ts";
import { assetUrl, loadScript, page } from "./site.ts";

export type LessonEntry = Pick<
  Lesson,
  "id" | "title" | "part" | "summary" | "exercises" | "spare" | "activities" | "origins" | "minutes"
> & {
  /** Those of its activities that make up its quiz. */
  quiz: string[];
};

export interface ExerciseEntry
  extends Pick<
    Exercise,
    | "id"
    | "title"
    | "level"
    | "kind"
    | "names"
    | "forbid"
    | "require"
    | "uses"
    | "board"
    | "languages"
    | "suiteHash"
  > {
  /** The first lesson that sets it, or else that keeps it as a spare. */
  lesson?: string;
  /** There if a teacher wrote it. */
  sent?: SentExercise;
}

export interface CourseIndex {
  settings: Settings;
  /** Both lists are in the order of the outline. */
  lessons: LessonEntry[];
  exercises: ExerciseEntry[];
  /** Whether the build holds model solutions. */
  solutions: boolean;
}

export interface ExerciseData extends ExerciseEntry {
  spec: ExerciseSpec;
  /** A build keeps `spec.suites` in a file apart, which all locales share. `loadExercise` puts them back. */
  suitesPath?: string;
  starters: ByLanguage<string>;
  /** What a project must do. */
  checklist: (ChecklistItem & { html: ByLanguage<string> })[];
  /** Empty in a build without solutions. */
  solutions: ByLanguage<string>;
  /** The solutions, highlighted. */
  solutionsHtml: ByLanguage<string>;
  /** HTML. */
  hints: ByLanguage<string>[];
  /** The paths of the tutor's tables, for `loadCallTable`. */
  tables: ByLanguage<string>;
  /** A teacher's own exercise brings the table itself. */
  pythonTable?: CallTable;
}

/** Exercises that are not in the build, by id: see `supplyOwn`. */
export const SUPPLIED = new Map<string, ExerciseData>();

/** A page starts without the paths of exercises and sheets, which are many. */
async function dataUrl(name: string): Promise<string> {
  const { assets } = page();
  if (!assets[`data/${name}`] && assets["data/paths"]) Object.assign(assets, await loadData("paths"));
  return assetUrl(`data/${name}`);
}

/** What a build step added with `addData`. It comes as a script, since `file://` allows no fetch. */
export async function loadData<T>(name: string, url?: string): Promise<T> {
  await loadScript(url ?? (await dataUrl(name)));
  return (globalThis as unknown as { boardworkData: Record<string, T> }).boardworkData[name] as T;
}

export function loadCourseIndex(): Promise<CourseIndex> {
  return loadData("course");
}

/** Suites share libraries, so a build holds each once and a suite holds only its name. */
async function withLibraries(suite: Suite): Promise<Suite> {
  const libraries = await Promise.all(
    Object.entries(suite.libraries ?? {}).map(async ([name, data]) => [name, await loadData<string>(data)]),
  );
  return { ...suite, libraries: Object.fromEntries(libraries) };
}

export async function loadExercise(id: string): Promise<ExerciseData> {
  const exercise = SUPPLIED.get(id) ?? (await loadData<ExerciseData>(`exercise/${id}`));
  const { suitesPath, spec } = exercise;
  const bare = suitesPath ? await loadData<Suite[]>(`suites/${id}`, page().root + suitesPath) : spec.suites;
  const suites = await Promise.all(bare.map(withLibraries));
  return { ...exercise, spec: { ...spec, suites } };
}

/** For the tutor, after a failed check. */
export async function loadCallTable(
  { id, tables, pythonTable }: ExerciseData,
  language: Language,
): Promise<CallTable | undefined> {
  if (pythonTable && language === "python") return pythonTable;
  const path = tables[language];
  if (path === undefined) return undefined;
  return (await loadData<ByLanguage<CallTable>>(`tables/${id}`, page().root + path))[language];
}

/** The functions that a lesson's cells may call. */
export async function loadHelpers(lesson: string): Promise<ByLanguage<Helper[]>> {
  return (await loadData<Record<string, ByLanguage<Helper[]>>>("helpers"))[lesson] ?? {};
}

/** Only a lesson that has files has this data. */
export const loadLessonFiles = (lesson: string): Promise<DataFile[]> => loadData(`files/${lesson}`);
