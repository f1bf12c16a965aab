import { readPythonTests } from "../course/python-tests.ts";
import { engineFingerprint, writeSandboxAssets } from "../sandbox/assets.ts";
import type { Build } from "./build-context.ts";
import { addCourseData } from "./course-data.ts";
import { addEditorAssets } from "./editor-assets.ts";
import { writeNotices } from "./notices.ts";
import { type FinishOptions, finishSite } from "./offline/finish.ts";
import { addLessonSheets } from "./offline/lesson-sheets.ts";
import { addPreviews } from "./previews.ts";
import { addTaught } from "./reference-data.ts";
import { addReviewData } from "./review-items.ts";
import { addSearchData } from "./search-data.ts";
import { addMathsStyles } from "./styles/maths.ts";

export type BuildStep = (build: Build) => unknown;

function addSandbox({ course, addAssets }: Build): Promise<void> {
  const { languages } = course.settings;
  // Wherever there is Python, a teacher may add tests in it.
  const tested =
    languages.includes("python") || course.exercises.some(({ folder }) => readPythonTests(folder, false));
  const kinds = tested ? ([...languages, "python-tests"] as const) : languages;
  return addAssets("sandbox", `${engineFingerprint()} ${kinds}`, (folder) =>
    writeSandboxAssets(folder, kinds),
  );
}

/** Run for each locale, before its pages are made. They add the data and the assets that pages ask for by name. */
export const ASSET_STEPS: BuildStep[] = [
  addEditorAssets,
  addSandbox,
  addCourseData,
  addSearchData,
  addLessonSheets,
  addReviewData,
  addPreviews,
  addTaught,
  addMathsStyles,
];

/** Run once and in order, when every page and asset of every locale is in `outDir`. */
export const FINISHING_STEPS: ((site: FinishOptions) => unknown)[] = [writeNotices, finishSite];
