// A program whose every call is endless would cost a whole time limit for each test, and earn nothing.
import { failed } from "../../grading/failed.ts";
import type { SuiteJob } from "../../grading/run-suite.ts";
import type { UnwordedFailure, UnwordedResult } from "../../grading/verdict.ts";
import { explainedEnding } from "../../languages/word-error.ts";
import { t } from "../../text/translate.ts";
import { LIMITS } from "../limits.ts";
import type { JobEvent } from "../protocol.ts";
import type { Guest } from "./guest.ts";

/** A glance is this many times shorter than a test's limit. */
const GLANCE_SHARE = 30;

function explained(failure: UnwordedFailure | undefined, glance: number): UnwordedFailure | undefined {
  const explanation = t(
    "Your code did not come back from its first call in the first test, so each other test's first call got only {milliseconds, number} ms. None came back. Look for a loop that never ends.",
    { milliseconds: Math.round(glance) },
  );
  return failure?.error && { ...failure, error: { ...failure.error, explanation, explanationId: undefined } };
}

/**
 * Runs the test `job.from` with only a moment for its first call. Gives its timeout if that call did not come back.
 * Whatever else happens gives nothing, and says nothing of the test.
 */
export async function glanceAt(
  guest: Guest,
  job: Omit<SuiteJob, "to" | "glance">,
  name: string,
  signal?: AbortSignal,
): Promise<UnwordedResult | undefined> {
  const glance = job.timeLimit / GLANCE_SHARE;
  const seen: { calling?: UnwordedFailure; answered?: true; result?: UnwordedResult } = {};
  function onEvent(event: JobEvent): void {
    if (event.event === "start") guest.limit(job.timeLimit);
    else if (event.event === "answered") seen.answered = true;
    else if (event.event === "result" && event.result !== "skipped") seen.result = event.result;
    else if (event.event === "calling" && !seen.calling) {
      seen.calling = event.failure;
      guest.limit(glance);
    }
  }
  guest.allow(LIMITS.check);
  const { lost } = await guest.run({ job: "check", ...job, to: job.from + 1, glance }, onEvent, signal);
  if (seen.answered || !seen.calling?.calls.length) return undefined;
  const ended =
    lost === "timeout" ? { ...seen.calling, error: explainedEnding(lost, guest.language) } : undefined;
  const failure = explained(seen.result?.failure ?? ended, glance);
  return failure?.error?.ending === "timeout" ? failed(name, failure) : undefined;
}
