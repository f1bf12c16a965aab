import type { AssertionsJob, AssertionsOutcome } from "../../grading/assertions.ts";
import { fingerprint } from "../../grading/fingerprint.ts";
import {
  type ExerciseSpec,
  type Submission,
  SuiteError,
  type TestResult,
  type Verdict,
} from "../../grading/verdict.ts";
import { named } from "../../grading/verdict.words.ts";
import type { ProgramError } from "../../languages/program.ts";
import { explainedEnding } from "../../languages/word-error.ts";
import { say } from "../../text/message.ts";
import { rephrase } from "../../text/phrases.ts";
import { t } from "../../text/translate.ts";
import type { CheckOptions } from "../sandbox.ts";
import type { Errand } from "./errand.ts";
import { refusal } from "./refusal.ts";

/** The tests run as a cell, but they are all the code that the learner sees. */
function asOwn({ cell, frames, ...error }: ProgramError): ProgramError {
  return { ...error, frames: frames.map(({ name, line }) => ({ name, line })) };
}

function onRightProgram({ error, calls }: AssertionsOutcome, names: string[]): Omit<TestResult, "name"> {
  if (error) {
    const explanation = t(
      "This test fails on a program that is right, so the test needs mending. Work out its answer again from the prompt.",
    );
    const own = asOwn(error.name === "AssertionError" ? { ...error, explanation } : error);
    const words = own.explanation ?? `${own.name}: ${own.message}`;
    return {
      status: error.ending === "timeout" ? "timeout" : "failed",
      message: own.line ? t("Line {line}: {words}", { line: own.line, words }) : words,
      failure: { calls: [], error: own },
    };
  }
  if (calls?.length) return { status: "passed" };
  const message = t(
    "Your tests never call the `{name}` that is already here. Do not write that function yourself. If your tests are inside a function, call it.",
    { name: names[0] },
  );
  return { status: "failed", message, prose: true };
}

/**
 * Checks a `tests` exercise. A mistake is caught when the tests stop on it, and their calls, made again with none of
 * the learner's code, tell it from the right program. So looking at a function in place of its answers earns nothing.
 */
export async function checkAssertions(
  spec: ExerciseSpec,
  { language, source }: Submission,
  { onPlan, onTest, marking }: CheckOptions,
  errand: Errand,
): Promise<Verdict> {
  const mistakes = spec.toCatch?.[language] ?? [];
  const withSubject = (mistaken?: string) =>
    (spec.helpers[language] ?? []).map((helper) =>
      helper.id === spec.id ? { ...helper, source: mistaken ?? helper.source } : helper,
    );
  async function attempt(run: AssertionsJob["run"], mistake?: (typeof mistakes)[number]) {
    const helpers = withSubject(mistake?.source);
    const job = (timeLimit: number) => ({
      job: "assertions" as const,
      helpers,
      files: spec.files,
      timeLimit,
      run,
    });
    const result = await errand<AssertionsOutcome>(spec.timeLimit, job);
    const outcome = result.lost ? { error: explainedEnding(result.lost, language) } : result.value;
    if (outcome.broken)
      throw new SuiteError(`${mistake?.file ?? "The program under test"} does not load: ${outcome.broken}`);
    return outcome;
  }

  const names = [
    named(say("name.right-program")),
    ...mistakes.map((_, i) => named(say("name.mistake", { number: i + 1 }))),
  ];
  onPlan?.(names.map(({ name }) => name));
  const tests: TestResult[] = [];
  function record(result: Omit<TestResult, "name">): void {
    const test = { ...(names[tests.length] as (typeof names)[number]), ...result };
    onTest?.(test, tests.length);
    tests.push(test);
  }

  const own = { source, names: spec.names };
  const tooBig = refusal(source);
  let right: AssertionsOutcome = tooBig ? { error: tooBig } : await attempt(own);
  if (marking && right.error?.ending === "timeout") right = await attempt(own);
  record(onRightProgram(right, spec.names));
  const sound = tests[0]?.status === "passed";
  for (const mistake of mistakes) {
    if (!sound) {
      record({
        status: "failed",
        prose: true,
        message: t("Not tried: your tests must first pass on a right program."),
      });
      continue;
    }
    const { error, calls = right.calls ?? [] } = await attempt(own, mistake);
    const differs = async () =>
      (await attempt({ calls })).behaviour !== (await attempt({ calls }, mistake)).behaviour;
    if (error && (await differs())) {
      record({ status: "passed" });
      continue;
    }
    const what = error
      ? t("Your tests stop on this wrong program, but none of their calls on plain values shows its mistake.")
      : t("A wrong program passes all your tests.");
    record({
      status: "failed",
      prose: true,
      message: `${what} ${rephrase(mistake.description, spec.phrases)}`,
    });
  }

  const caught = tests.slice(1).filter(({ status }) => status === "passed").length;
  const passed = sound && caught === mistakes.length;
  const error = tests[0]?.failure?.error;
  return {
    status: passed ? "passed" : "failed",
    score: caught / Math.max(mistakes.length, 1),
    tests,
    loaded: true,
    output: "",
    signature: passed ? "" : fingerprint(tests.map(({ status }) => status).join()),
    toCatch: mistakes.length,
    ...(error && { error }),
  };
}
