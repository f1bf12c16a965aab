// Students' pages load this, so it imports no schema.

import { fingerprint } from "../../grading/fingerprint.ts";
import type { ExerciseSpec, Suite } from "../../grading/verdict.ts";
import { LIMITS } from "../../sandbox/limits.ts";
import type { OwnTests, SentExercise } from "../formats/sent-exercise.ts";

interface Carrier {
  own?: SentExercise[];
}

export const PUBLIC_FILE = "test_public.py";
export const PRIVATE_FILE = "test_private.py";

export const ownIn = ({ own }: Carrier, id: string) => own?.find((each) => each.id === id);

export const ownSuiteHash = ({ names, tests: { python, cases } }: SentExercise) =>
  fingerprint(JSON.stringify([names, python, cases?.map(({ input, output }) => [input, output])]));

export const ownHashes = ({ own = [] }: Carrier) =>
  Object.fromEntries(own.map((each) => [each.id, ownSuiteHash(each)]));

export function suiteOf({ python, cases }: OwnTests, file: string): Suite {
  return { code: "", ...(cases && { cases }), ...(python && { python: { files: { [file]: python } } }) };
}

export function specOfSent({ id, names, starters, tests }: SentExercise): ExerciseSpec {
  const suites = [suiteOf(tests, PUBLIC_FILE)];
  const timeLimit = LIMITS.test;
  return { id, names, aliases: {}, keys: [], timeLimit, suites, helpers: {}, starters, mistakes: [] };
}

/** The page on which a student does it. */
export function ownPage(id: string, assignment?: string): string {
  return `assignment/exercise/index.html?${new URLSearchParams({ id, ...(assignment && { in: assignment }) })}`;
}
