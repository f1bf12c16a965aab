import type { Verdict } from "../grading/verdict.ts";
import { t } from "../text/translate.ts";

/** All that students may see of a verdict: the public suite's part, and a count of the private tests. */
export interface PublicVerdict {
  verdict: Verdict;
  privately?: { passed: number; total: number };
}

export function publicVerdict(whole: Verdict): PublicVerdict {
  const { privateTests, error, advice, adviceId, adviceSaid, ...rest } = whole;
  if (!privateTests) return { verdict: whole };
  const tests = whole.tests.slice(0, -privateTests);
  const passes = (list: Verdict["tests"]) => list.filter(({ status }) => status === "passed").length;
  const fails = !whole.loaded || passes(tests) < tests.length;
  return {
    verdict: {
      ...rest,
      tests,
      status: fails ? "failed" : "passed",
      score: passes(tests) / Math.max(tests.length, 1),
      // Either may have come from a private test, and may quote its values.
      error: whole.loaded ? tests.find(({ failure }) => failure?.error)?.failure?.error : error,
      advice: fails ? advice : undefined,
      adviceId: fails ? adviceId : undefined,
      adviceSaid: fails ? adviceSaid : undefined,
    },
    privately: { passed: passes(whole.tests) - passes(tests), total: privateTests },
  };
}

export const describePrivate = ({ passed, total }: NonNullable<PublicVerdict["privately"]>) =>
  t(
    "{total, plural, one {{passed, number} of # private test passed.} other {{passed, number} of # private tests passed.}}",
    { total, passed },
  );
