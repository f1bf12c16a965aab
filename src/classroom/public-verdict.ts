import { withoutPrivateTests } from "../grading/private-tests.ts";
import type { Verdict } from "../grading/verdict.ts";
import { t } from "../text/translate.ts";

/** All that students may see of a verdict: the public suite's part, and a count of the private tests. */
export interface PublicVerdict {
  verdict: Verdict;
  privately?: { passed: number; total: number };
}

export function publicVerdict(whole: Verdict): PublicVerdict {
  const { privateTests } = whole;
  if (!privateTests) return { verdict: whole };
  const verdict = withoutPrivateTests(whole);
  const { tests } = verdict;
  const passes = (list: Verdict["tests"]) => list.filter(({ status }) => status === "passed").length;
  const fails = !whole.loaded || passes(tests) < tests.length;
  return {
    verdict: {
      ...verdict,
      status: fails ? "failed" : "passed",
      score: passes(tests) / Math.max(tests.length, 1),
    },
    privately: { passed: passes(whole.tests) - passes(tests), total: privateTests },
  };
}

export const describePrivate = ({ passed, total }: NonNullable<PublicVerdict["privately"]>) =>
  t(
    "{total, plural, one {{passed, number} of # private test passed.} other {{passed, number} of # private tests passed.}}",
    { total, passed },
  );
