import { fingerprint } from "../../../classroom/fingerprint.ts";
import type { SuiteHashes } from "../../../classroom/flags.ts";
import type { Gradebook } from "../../../classroom/formats/gradebook.ts";
import { InputError, messageOf } from "../../../classroom/input-error.ts";
import type { Scheme } from "../../../classroom/marking.ts";
import type { Suite } from "../../../grading/verdict.ts";
import { type CourseIndex, loadData, loadExercise } from "../../page/data.ts";
import { pageSandbox } from "../../page/sandbox.ts";

type PrivateSuite = Gradebook["privateSuites"][string];

export const suiteHashes = ({ exercises }: CourseIndex): SuiteHashes =>
  Object.fromEntries(exercises.map(({ id, suiteHash }) => [id, suiteHash]));

export const privateHashes = ({ privateSuites }: Gradebook): SuiteHashes =>
  Object.fromEntries(Object.entries(privateSuites).map(([id, { source }]) => [id, fingerprint(source)]));

async function compile({ file, source }: PrivateSuite): Promise<Suite> {
  const { compileSuite } = await import("../../../classroom/private-suite.ts");
  const names = Object.entries(await loadData<Record<string, string>>("libraries"));
  const libraries = await Promise.all(
    names.map(async ([name, data]) => [name, await loadData<string>(data)]),
  );
  return compileSuite(file, source, Object.fromEntries(libraries));
}

/** A suite that fails the model solution would fail the whole class, so it is tried on that first. */
export async function tryPrivateSuite(exercise: string, added: PrivateSuite): Promise<void> {
  const { rubric, solutions, starters, languages, title } = await loadExercise(exercise);
  const language = languages.at(-1) ?? "python";
  const suites = [await compile(added)];
  const source = solutions[language] ?? starters[language] ?? "";
  const verdict = await (await pageSandbox())
    .check({ ...rubric, suites, mistakes: [] }, { language, source }, { owner: "teacher", marking: true })
    .catch((error) => {
      throw new InputError(`${added.file} cannot be used. ${messageOf(error)}`);
    });
  const failed = solutions[language] && verdict.tests.find(({ status }) => status !== "passed");
  if (failed) {
    throw new InputError(
      `${added.file} was not added: the model solution of ${title} fails its test “${failed.name}”. ${failed.message ?? ""}`,
    );
  }
}

export async function schemesFor(
  { assignment, privateSuites }: Gradebook,
  course: CourseIndex,
): Promise<Map<string, Scheme>> {
  const schemes = new Map<string, Scheme>();
  for (const { id } of assignment.exercises) {
    if (!course.exercises.some((exercise) => exercise.id === id)) continue;
    const { rubric, suiteHash } = await loadExercise(id);
    const added = privateSuites[id];
    const suites = added ? [...rubric.suites, await compile(added)] : rubric.suites;
    schemes.set(id, {
      rubric: { ...rubric, suites },
      suiteHash,
      privateHash: added && fingerprint(added.source),
    });
  }
  return schemes;
}
