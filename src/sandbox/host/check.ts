import { judge } from "../../grading/judge.ts";
import { failed } from "../../grading/message.ts";
import type { Opening } from "../../grading/run-suite.ts";
import {
  type Failure,
  type Rubric,
  type Submission,
  SuiteError,
  type TestResult,
  type Verdict,
} from "../../grading/verdict.ts";
import { ended } from "../../languages/interpreter.ts";
import type { ProgramError } from "../../languages/program.ts";
import { sizeProblem } from "../../languages/source-file.ts";
import { LIMITS } from "../limits.ts";
import type { JobEvent } from "../protocol.ts";
import type { CheckOptions } from "../sandbox.ts";
import type { Pool } from "./pool.ts";
import type { Cores } from "./turns.ts";

type Result = TestResult | "skipped";

/** The error for a program that is too big to be run. */
export function refusal(source: string): ProgramError | undefined {
  const message = sizeProblem(new TextEncoder().encode(source).length, "The program");
  return message
    ? { ending: "raised", name: "TooBig", message, explanation: message, frames: [] }
    : undefined;
}

/** One check. Results are kept here, outside the guest, so that a new guest can carry on where one was ended. */
export async function check(
  pool: Pool,
  cores: Cores,
  rubric: Rubric,
  submission: Submission,
  options: CheckOptions,
): Promise<Verdict> {
  const { language } = submission;
  const { signal, marking = false } = options;
  const tooBig = refusal(submission.source);
  const results: Result[] = [];
  let plan: { names: string[]; publicCount: number } | undefined;
  let opening: Opening | undefined;
  /** Time that the whole check may still take, unscaled. */
  let budget = marking ? Number.POSITIVE_INFINITY : Math.max(LIMITS.check, 2 * rubric.timeLimit);
  /** A timeout in marking is believed once it has happened on a quiet core. */
  let doubtful = marking;
  let retrying = false;

  function record(result: Result): void {
    if (result !== "skipped" && result.status === "timeout" && doubted()) return;
    results.push(result);
    if (result !== "skipped") options.onTest?.(result, results.length - 1);
  }

  let again = false;
  function doubted(): boolean {
    if (retrying) doubtful = false;
    again = doubtful;
    return doubtful;
  }

  function failRest(error: ProgramError, message?: string): void {
    doubtful = false;
    for (const name of plan?.names.slice(results.length) ?? []) {
      record({ ...failed(name, { calls: [], error }, language), ...(message ? { message } : {}) });
    }
  }

  /** Runs tests from the first without a result, until they end or the guest does. */
  async function stretch(): Promise<void> {
    const guest = await pool.take(language, options.owner, signal);
    if (!guest) return;
    const timeLimit = rubric.timeLimit * guest.slowness;
    const began = performance.now();
    const left = () => budget * guest.slowness - (performance.now() - began);
    let testing = false;
    let calling: Failure | undefined;
    let loadError: ProgramError | undefined;
    const onEvent = (event: JobEvent) => {
      if (event.event === "plan" && !plan) {
        plan = event;
        options.onPlan?.(plan.names);
      }
      if (event.event === "opened") [opening, loadError] = [opening ?? event.opening, event.opening.error];
      if (event.event === "calling") calling = event.failure;
      if (event.event === "result" && event.index === results.length) record(event.result);
      if (event.event !== "start") return;
      [testing, calling] = [event.index !== undefined, undefined];
      if (left() < timeLimit) guest.allow(left());
      else guest.limit(timeLimit);
    };
    const from = results.length;
    // An empty program stands in for a refused program, only so that the tests can be listed.
    const range = tooBig
      ? { from, to: 0, submission: { language, source: "" } }
      : { from, submission, ...(retrying ? { to: from + 1 } : {}) };
    // Collecting the tests is the author's time, not the learner's.
    guest.allow(LIMITS.check * guest.slowness);
    const running = guest.run({ job: "check", rubric, timeLimit, ...range }, onEvent, signal);
    const { lost } = await (marking ? running : pool.withSpare(guest, running));
    pool.give(guest);
    budget = left() / guest.slowness;
    if (lost === "stopped")
      return signal?.throwIfAborted() ?? Promise.reject(new Error("The sandbox is closed"));
    if (!plan) throw new SuiteError("The suite did not finish listing its tests");
    const name = plan.names[results.length];
    if (lost && testing && name !== undefined) {
      record(failed(name, { calls: [], ...calling, error: ended(lost, language) }, language));
    } else if (lost || loadError || tooBig) {
      const error = tooBig ?? loadError ?? ended(lost ?? "crashed", language);
      if (error.ending === "timeout" && doubted()) opening = undefined;
      else {
        opening = { output: "", outline: [], missing: [], ...opening, error };
        failRest(error);
      }
    }
  }

  while (!plan || results.length < plan.names.length) {
    if (budget <= 0) failRest(ended("timeout", language), "Not run: the check had used up its time.");
    else {
      [retrying, again] = [again, false];
      await cores.use(retrying, stretch);
      signal?.throwIfAborted();
    }
  }
  return judge(
    rubric,
    submission,
    opening ?? { output: "", outline: [], missing: [] },
    results,
    plan.publicCount,
  );
}
