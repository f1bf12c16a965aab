import { readFileSync } from "node:fs";
import { join } from "node:path";
import { changedSuites } from "../classroom/flags.ts";
import { packagedPaths, scormPackage } from "../classroom/scorm/package.ts";
import { SCORM_VERSIONS, type ScormVersion } from "../classroom/scorm/versions.ts";
import { fingerprint } from "../grading/fingerprint.ts";
import { siteLocales } from "../site/locales.ts";
import { readFiles, zipOf } from "../site/offline/zip.ts";
import { t } from "../text/translate.ts";
import { UsageError } from "./command.ts";
import { AD_HOC, chooseAssignment, suiteHashes } from "./grade/assignment.ts";
import { nearestLocale } from "./locale-option.ts";
import { openWholeCourse } from "./open-course.ts";
import { freshBuild } from "./serving/fresh-build.ts";
import { printError } from "./terminal.ts";

export const SCORM_OPTIONS = {
  scorm: { type: "string", value: "1.2|2004", help: "The version of SCORM. By default 1.2." },
  locale: {
    type: "string",
    value: "L",
    help: "The locale that a SCORM package opens in. By default the course's.",
  },
} as const;

export async function exportScorm(
  options: Partial<Record<"assignment" | "exercises" | "scorm" | "locale", string>>,
): Promise<{ zip: Uint8Array; version: ScormVersion }> {
  const version = SCORM_VERSIONS.find((each) => each === (options.scorm ?? "1.2"));
  if (!version)
    throw new UsageError(t('--scorm takes 1.2 or 2004. Found "{found}".', { found: options.scorm }));
  const course = openWholeCourse();
  const locales = siteLocales(course);
  const tag = options.locale && nearestLocale(course, options.locale);
  const opening = options.locale === undefined ? locales[0] : locales.find((each) => each.tag === tag);
  if (!opening)
    throw new UsageError(
      t('This course has no locale "{locale}". It has: {locales}.', {
        locale: options.locale,
        locales: locales.map((each) => each.tag).join(", "),
      }),
    );
  const { assignment } = chooseAssignment(course, options);
  const missing = assignment.lessons.find((id) => !course.lessons.some((lesson) => lesson.id === id));
  if (missing) {
    throw new UsageError(
      t(
        "The assignment sets the lesson {id}, which this course lacks. Edit the assignment, and save its file again.",
        { id: missing },
      ),
    );
  }
  const now = suiteHashes(course, assignment);
  for (const id of changedSuites(assignment, now))
    printError(
      t("The suite of {id} has changed since the work was set. The package has it as it is now.", { id }),
    );
  // Learners' work is filed by the assignment, so two such packages must not share an id.
  if (assignment.id === AD_HOC)
    assignment.id += `-${fingerprint(assignment.exercises.map(({ id }) => id).join())}`;

  const folder = await freshBuild(course, () =>
    printError(t("Building the course. Next time it will be quicker.")),
  );
  const { files } = JSON.parse(readFileSync(join(folder, "files.json"), "utf8")) as {
    files: { path: string }[];
  };
  const paths = packagedPaths(files.map(({ path }) => path));
  return {
    zip: zipOf(
      scormPackage(await readFiles(folder, paths), { version, assignment, localeFolder: opening.folder }),
    ),
    version,
  };
}
