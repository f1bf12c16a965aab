import type { SuiteHashes } from "../../../../classroom/flags.ts";
import type { Assignment } from "../../../../classroom/formats/assignment.ts";
import type { Gradebook } from "../../../../classroom/formats/gradebook.ts";
import type { Scheme } from "../../../../classroom/marking.ts";
import { ownScheme } from "../../../../classroom/own/scheme.ts";
import { ownIn } from "../../../../classroom/own/sent.ts";
import { faultOfPrivateSuite } from "../../../../classroom/private-trial.ts";
import { fingerprint } from "../../../../grading/fingerprint.ts";
import type { Suite } from "../../../../grading/verdict.ts";
import { InputError } from "../../../../text/input-error.ts";
import { t } from "../../../../text/translate.ts";
import { type CourseIndex, loadData, loadExercise } from "../../../page/data.ts";
import { pageSandbox } from "../../../page/sandbox.ts";

type PrivateSuite = Gradebook["privateSuites"][string];

export const suiteHashes = ({ exercises }: CourseIndex): SuiteHashes =>
  Object.fromEntries(exercises.map(({ id, suiteHash }) => [id, suiteHash]));

async function compile({ file, source }: PrivateSuite): Promise<Suite> {
  const { compileSuite } = await import("../../../../classroom/private-suite.ts");
  const names = Object.entries(await loadData<Record<string, string>>("libraries"));
  const libraries = await Promise.all(
    names.map(async ([name, data]) => [name, await loadData<string>(data)]),
  );
  return compileSuite(file, source, Object.fromEntries(libraries));
}

/** The suites that have passed their trial in this page, with the languages that they were tried in. */
const proven = new Set<string>();

/** A suite that fails a model solution would cost right answers marks, so it is tried on those first. */
export async function faultOf(
  exercise: string,
  added: PrivateSuite,
  { languages }: Assignment,
): Promise<string | undefined> {
  const key = JSON.stringify([exercise, languages, added.source]);
  if (proven.has(key)) return undefined;
  const { spec, solutions } = await loadExercise(exercise);
  const trial = { spec: { ...spec, suites: [await compile(added)] }, languages, solutions };
  const fault = await faultOfPrivateSuite(trial, await pageSandbox());
  if (!fault) proven.add(key);
  return fault;
}

export async function schemesFor(
  { assignment, privateSuites }: Gradebook,
  course: CourseIndex,
): Promise<Map<string, Scheme>> {
  const schemes = new Map<string, Scheme>();
  for (const { id } of assignment.exercises) {
    const own = ownIn(assignment, id);
    if (own) {
      const wayOut = t(
        "On the computer where it was set, press “Save the gradebook”, and open that file here.",
      );
      schemes.set(id, ownScheme(own, privateSuites, wayOut));
      continue;
    }
    if (!course.exercises.some((exercise) => exercise.id === id)) continue;
    const { spec, suiteHash } = await loadExercise(id);
    const added = privateSuites[id];
    // The assignment may allow more languages than when the suite was added. A sandbox that cannot run is reported by marking.
    const fault = added && (await faultOf(id, added, assignment).catch(() => undefined));
    if (fault) {
      throw new InputError(
        `${t("{file} cannot be used. Replace or remove it under “Private suites”.", { file: added.file })} ${fault}`,
      );
    }
    const suites = added ? [...spec.suites, await compile(added)] : spec.suites;
    schemes.set(id, {
      spec: { ...spec, suites },
      suiteHash,
      privateHash: added && fingerprint(added.source),
    });
  }
  return schemes;
}
