// A check of any kind of exercise: its suites or its mistakes, then its rules, then its score.
import { hasRules, withRules } from "../../grading/code-rules.ts";
import { asMended, asProject } from "../../grading/kinds.ts";
import { type ExerciseSpec, type Submission, SuiteError, type Verdict } from "../../grading/verdict.ts";
import { renamed } from "../../grading/word-result.ts";
import type { Usage } from "../../languages/constructs.ts";
import type { ProgramError } from "../../languages/program.ts";
import { rephraseName } from "../../text/phrases.ts";
import { t } from "../../text/translate.ts";
import { LIMITS } from "../limits.ts";
import type { CheckOptions, Sandbox } from "../sandbox.ts";
import { checkAssertions } from "./check-assertions.ts";
import { type Errand, errands } from "./errand.ts";
import type { Pool } from "./pool.ts";
import { refusal } from "./refusal.ts";
import type { Cores } from "./turns.ts";

export async function findUsage(source: string, errand: Errand): Promise<Usage | undefined> {
  if (refusal(source)) return undefined;
  const result = await errand<Usage | undefined>(LIMITS.check, () => ({ job: "usage", source }));
  return result.lost ? undefined : result.value;
}

const isStarter = ({ starters }: ExerciseSpec, { language, source }: Submission) =>
  source.trim() === starters[language]?.trim();

/** For a project that has no tests. None of it is run. */
async function checkWritten(spec: ExerciseSpec, submission: Submission, errand: Errand): Promise<Verdict> {
  const { source } = submission;
  const diagnose = async () => {
    const result = await errand<ProgramError | undefined>(LIMITS.check, () => ({ job: "diagnose", source }));
    return result.lost ? undefined : result.value;
  };
  const error = refusal(source) ?? (await diagnose());
  const usage = error || isStarter(spec, submission) ? undefined : await findUsage(source, errand);
  const passed = Boolean(usage?.constructs.length || usage?.names.length);
  const status = passed ? "passed" : "failed";
  const message = error ? `${error.name}: ${error.message}` : t("There is no code of your own here yet.");
  const name = t("There is a program, with no syntax errors");
  return {
    status,
    score: Number(passed),
    tests: [{ name, status, ...(!passed && { message, prose: true }) }],
    loaded: !error,
    output: "",
    signature: passed ? "" : error ? "syntax" : "blank",
    ...(error && { error }),
  };
}

/** `runSuites` gives the verdict of the suites alone. */
export function checkerOf(pool: Pool, cores: Cores, runSuites: Sandbox["check"]): Sandbox["check"] {
  // Found here and not by a build, since a teacher can add a private suite in the page.
  const starters = new WeakMap<ExerciseSpec["suites"], Map<string, Verdict>>();

  async function starterVerdict(spec: ExerciseSpec, { language }: Submission, options: CheckOptions) {
    const { signal, marking, owner } = options;
    const source = spec.starters[language] ?? "";
    const known = starters.get(spec.suites) ?? new Map<string, Verdict>();
    const key = JSON.stringify([language, marking, source]);
    starters.set(spec.suites, known);
    if (!known.has(key))
      known.set(key, await runSuites(spec, { language, source }, { signal, marking, owner }));
    return known.get(key) as Verdict;
  }

  return async (spec, submission, options = {}) => {
    const { language, source } = submission;
    const { phrases } = spec;
    const { onPlan } = options;
    if (phrases)
      options = { ...options, onPlan: (names) => onPlan?.(names.map((name) => rephraseName(name, phrases))) };
    const errand = errands(pool, cores, language, options);
    if (spec.suiteless && spec.suites.length > 0)
      throw new SuiteError(t("This exercise is not marked by a suite, so it cannot take a private one."));
    let verdict = await (spec.kind === "tests"
      ? checkAssertions(spec, submission, options, errand)
      : spec.suiteless
        ? checkWritten(spec, submission, errand)
        : runSuites(spec, submission, options));
    if (spec.kind === "fix" && verdict.status === "failed" && verdict.score > 0) {
      const starter = isStarter(spec, submission) ? verdict : await starterVerdict(spec, submission, options);
      verdict = asMended(verdict, starter);
    }
    if (verdict.loaded && hasRules(spec, language)) {
      const usage = await findUsage(source, errand);
      // Code that cannot be read has scored nothing, as a rule, and its own error says more.
      if (usage || verdict.score > 0) verdict = withRules(verdict, spec, language, usage);
    }
    if (phrases) verdict = { ...verdict, tests: verdict.tests.map((test) => renamed(test, phrases)) };
    return spec.checklist ? asProject(verdict, spec.checklist) : verdict;
  };
}
