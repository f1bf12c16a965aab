import { existsSync } from "node:fs";
import { join } from "node:path";
import { type ExerciseSpec, SuiteError } from "../grading/verdict.ts";
import type { Language } from "../languages/language.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { CallTable } from "../tutor/table.ts";
import type { Exercise } from "./course.ts";
import { contentHash } from "./folders.ts";
import { CourseError } from "./problem.ts";
import { savedRuns } from "./saved-runs.ts";
import { bundleSuite } from "./suite.ts";
import { INPUTS_FILE } from "./suite-files.ts";

/** The tutor's table for an exercise. It is made once, and never from private tests, even if `spec` holds them. */
export async function callTableOf(
  { folder, solutions }: Exercise,
  spec: ExerciseSpec,
  language: Language,
  sandbox: Sandbox,
): Promise<CallTable | undefined> {
  const source = solutions[language];
  if (source === undefined || spec.suiteless) return undefined;
  const file = join(folder, INPUTS_FILE);
  const job = {
    spec: { ...spec, suites: spec.suites.slice(0, 1), mistakes: [], starters: {}, phrases: undefined },
    model: { language, source },
    ...(existsSync(file) && { inputs: await bundleSuite(file) }),
  };
  const tables = savedRuns<CallTable>();
  const key = contentHash("table", job);
  const saved = tables.get(key);
  if (saved) return saved;
  const table = await sandbox.tabulate(job).catch((error) => {
    if (!(error instanceof SuiteError)) throw error;
    // A fault in the tests themselves is for `verify` and `check` to report.
    if (job.inputs)
      throw new CourseError([
        { file, line: 1, message: `The extra inputs could not be recorded. ${error.message}` },
      ]);
    return undefined;
  });
  if (table) tables.set(key, table);
  return table;
}
