import type { Verdict } from "../grading/verdict.ts";

/** A verdict with nothing in it that a private test gave. The tutor sees no other. */
export function publicVerdict(verdict: Verdict): Verdict {
  if (!verdict.privateTests) return verdict;
  const { privateTests, error, advice, adviceId, adviceSaid, ...rest } = verdict;
  const tests = verdict.tests.slice(0, -privateTests);
  const own = verdict.loaded ? tests.find(({ failure }) => failure?.error)?.failure?.error : error;
  const advised = advice && tests.some(({ status }) => status !== "passed");
  return {
    ...rest,
    tests,
    ...(own ? { error: own } : {}),
    ...(advised ? { advice, adviceId, adviceSaid } : {}),
  };
}
