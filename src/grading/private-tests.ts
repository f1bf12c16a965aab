import type { Verdict } from "./verdict.ts";

/** A verdict with nothing in it that a private test gave. Its error or its advice may have quoted one. */
export function withoutPrivateTests(verdict: Verdict): Verdict {
  if (!verdict.privateTests) return verdict;
  const { privateTests, error, advice, adviceId, adviceSaid, ...rest } = verdict;
  const tests = verdict.tests.slice(0, -privateTests);
  const own = verdict.loaded ? tests.find(({ failure }) => failure?.error)?.failure?.error : error;
  const advised = advice && (!verdict.loaded || tests.some(({ status }) => status !== "passed"));
  return {
    ...rest,
    tests,
    ...(own ? { error: own } : {}),
    ...(advised ? { advice, adviceId, adviceSaid } : {}),
  };
}
