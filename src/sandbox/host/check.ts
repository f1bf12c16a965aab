import { failed } from "../../grading/failed.ts";
import { judge } from "../../grading/judge.ts";
import { type Opening, TOP_LEVEL_SHARE } from "../../grading/run-suite.ts";
import {
  type ExerciseSpec,
  NotMarkedError,
  type Submission,
  SuiteError,
  type TestResult,
  type UnwordedFailure,
  type UnwordedResult,
  type Verdict,
} from "../../grading/verdict.ts";
import { wordResult } from "../../grading/word-result.ts";
import { LANGUAGE_NAMES } from "../../languages/language.ts";
import type { ProgramError } from "../../languages/program.ts";
import { explainedEnding } from "../../languages/word-error.ts";
import { t } from "../../text/translate.ts";
import { withAdvice } from "../../tutor/advice.ts";
import { guestFor, hasPythonTests } from "../guest-kind.ts";
import { LIMITS } from "../limits.ts";
import type { JobEvent } from "../protocol.ts";
import type { CheckOptions } from "../sandbox.ts";
import { glanceAt } from "./glance.ts";
import type { Guest, Loss } from "./guest.ts";
import type { Pool } from "./pool.ts";
import { refusal } from "./refusal.ts";
import type { Cores } from "./turns.ts";

type Result = TestResult | "skipped";
type Plan = { names: string[]; publicCount: number };

/** What a guest was doing when it was last heard from. */
interface Activity {
  /** Whether any of the program has run. */
  started: boolean;
  testing: boolean;
  calling?: UnwordedFailure;
  /** Whether any call in this test has come back. */
  answered?: boolean;
  /** The opening of a program whose top level failed. */
  unloaded?: Opening;
}

const NOT_OPENED: Opening = { output: "", outline: [], missing: [] };
/** A device that has become this many times slower is busy with something else. */
const BUSY = 1.3;
/** How many guests may be lost at one test, through no fault of the program, before the check is given up. */
const MOST_SETBACKS = 3;
/** Listing tests written in Python sets a second interpreter up, so it gets this many checks' time. */
const TESTER_SHARE = 3;
/** With fewer tests, glances would say too little and save too little. */
const FEWEST_TO_GLANCE = 3;

/** A timeout that no amount of time would change. */
const isCertain = (error?: ProgramError) => error?.explanationId === "ending.endless-loop";

/** One check. Results are kept here, outside the guest, so that a new guest can carry on where one was ended. */
export class RunningCheck {
  readonly #pool: Pool;
  readonly #spec: ExerciseSpec;
  readonly #submission: Submission;
  readonly #options: CheckOptions;
  readonly #refusal: ProgramError | undefined;
  readonly #results: Result[] = [];
  #plan: Plan | undefined;
  #opening: Opening | undefined;
  /** Time that the whole check may still take, unscaled. */
  #budget: number;
  /** How many times longer than their defaults the limits are. */
  #slowness = 1;
  /** The first timeout is checked, and retried once if the device was busy. Later ones are accepted. */
  #timeouts: "unchecked" | "retrying" | "accepted" = "unchecked";
  /** Records the first timeout, if it is not retried. */
  #pending: (() => void) | undefined;
  /** If the first test's first call never comes back, the other tests get a glance. These are their timeouts, if all were. */
  #glances: "due" | TestResult[] | undefined;
  /** Guests lost since the last result. After any, the check has the cores to itself. */
  #setbacks = 0;
  #alone = false;
  /** The test during which the guest's frame last fell silent. Twice in one test, and the program is the cause. */
  #silence: number | "accepted" | undefined;

  constructor(pool: Pool, spec: ExerciseSpec, submission: Submission, options: CheckOptions) {
    this.#pool = pool;
    this.#spec = spec;
    this.#submission = submission;
    this.#options = options;
    this.#refusal = refusal(submission.source);
    this.#budget = options.marking ? Number.POSITIVE_INFINITY : Math.max(LIMITS.check, 2 * spec.timeLimit);
  }

  async run(cores: Cores): Promise<Verdict> {
    while (!this.#plan || this.#results.length < this.#plan.names.length) {
      if (this.#glances === "due") await cores.use(this.#alone, () => this.#glance());
      else if (this.#pending)
        await cores.use(this.#alone || Boolean(this.#options.marking), () => this.#review());
      else if (this.#budget > 0) await cores.use(this.#alone, () => this.#stretch());
      else
        this.#failRest(
          explainedEnding("timeout", this.#submission.language),
          t("Not run: the check had used up its time."),
        );
      this.#options.signal?.throwIfAborted();
    }
    const opening = this.#opening ?? NOT_OPENED;
    const verdict = judge(opening, this.#results, this.#plan.publicCount);
    return withAdvice(verdict, this.#spec, this.#submission, opening);
  }

  #setBack(reason: string): void {
    this.#alone = true;
    if (++this.#setbacks >= MOST_SETBACKS)
      throw new NotMarkedError(/\p{Sentence_Terminal}$/u.test(reason) ? reason : `${reason}.`);
  }

  /** Nothing if the check was stopped, or the guest did not start. */
  async #take(): Promise<Guest | undefined> {
    const { owner, signal } = this.#options;
    try {
      return await this.#pool.take(guestFor(this.#spec, this.#submission.language), owner, signal);
    } catch (error) {
      this.#setBack((error as Error).message);
      return undefined;
    }
  }

  /** Whether a guest's death says nothing of the program, so that its work must be done again. */
  #excuses({ death, language }: Guest, { started }: Activity): boolean {
    if (!death || death.cause === "memory") return false;
    if (this.#results.length === this.#plan?.names.length) return true;
    if (death.cause === "silence" && started) {
      if (this.#silence === this.#results.length) this.#silence = "accepted";
      if (this.#silence === "accepted") return false;
      this.#silence = this.#results.length;
    }
    this.#setBack(
      t("The {language} runtime kept stopping: {detail}", {
        language: LANGUAGE_NAMES[language],
        detail: death.detail,
      }),
    );
    return true;
  }

  /** Calls `settle` now, unless it is for a timeout that may yet be retried. */
  #unlessRetried(timedOut: boolean, settle: () => void): void {
    if (timedOut && this.#timeouts === "unchecked") {
      this.#pending = settle;
      return;
    }
    if (timedOut) this.#timeouts = "accepted";
    settle();
  }

  /** How slow the device is just now. Nothing if that could not be found out. */
  async #pace(): Promise<number | undefined> {
    const { signal } = this.#options;
    const guest = await this.#take();
    if (!guest) return undefined;
    guest.allow(LIMITS.check);
    const pace = await guest.run<number>({ job: "pace" }, undefined, signal);
    this.#pool.give(guest);
    signal?.throwIfAborted();
    return pace.lost ? undefined : pace.value;
  }

  /** Accepts the first timeout at once if no other test gets an answer either, and the device is not busy. */
  async #glance(): Promise<void> {
    const [spec, submission, began] = [this.#spec, this.#submission, performance.now()];
    const timeLimit = spec.timeLimit * this.#slowness;
    const timeouts: TestResult[] = [];
    this.#glances = [];
    for (const [from, name] of [...(this.#plan?.names.entries() ?? [])].slice(1)) {
      const guest = performance.now() - began < this.#budget * this.#slowness && (await this.#take());
      if (!guest) return;
      const timeout = await glanceAt(
        guest,
        { spec, submission, from, timeLimit },
        name,
        this.#options.signal,
      );
      this.#pool.give(guest);
      if (!timeout) return;
      timeouts.push(wordResult(timeout, submission.language, spec.phrases));
    }
    this.#glances = timeouts;
    const pace = await this.#pace();
    if (pace === undefined || pace > this.#slowness * BUSY) return;
    this.#pending?.();
    this.#pending = undefined;
  }

  /** Retries the first timeout if the device is busy, with more time; and in marking, with the cores to itself. */
  async #review(): Promise<void> {
    const settle = this.#pending;
    this.#pending = undefined;
    const pace = await this.#pace();
    const busy = pace !== undefined && pace > this.#slowness * BUSY;
    if (busy) this.#slowness = pace;
    if (busy || this.#options.marking || pace === undefined) {
      this.#timeouts = "retrying";
      await this.#stretch();
      if (this.#timeouts === "retrying") this.#timeouts = "unchecked";
    } else {
      this.#timeouts = "accepted";
      settle?.();
    }
  }

  #report(reported: UnwordedResult | "skipped", { calling, answered }: Activity): void {
    const result =
      reported === "skipped" ? reported : wordResult(reported, this.#submission.language, this.#spec.phrases);
    const timedOut = result !== "skipped" && result.status === "timeout" && !isCertain(result.failure?.error);
    const stuck = timedOut && this.#results.length === 0 && Boolean(calling?.calls.length) && !answered;
    const worthGlancing = (this.#plan?.names.length ?? 0) >= FEWEST_TO_GLANCE && !hasPythonTests(this.#spec);
    if (stuck && worthGlancing && this.#timeouts === "unchecked") this.#glances ??= "due";
    this.#unlessRetried(timedOut, () => {
      this.#record(result);
      if (stuck && Array.isArray(this.#glances)) for (const each of this.#glances) this.#record(each);
    });
  }

  #record(result: Result): void {
    this.#results.push(result);
    this.#setbacks = 0;
    if (result !== "skipped") this.#options.onTest?.(result, this.#results.length - 1);
  }

  #failRest(error: ProgramError, message?: string): void {
    for (const name of this.#plan?.names.slice(this.#results.length) ?? []) {
      const result = wordResult(failed(name, { calls: [], error }), this.#submission.language);
      this.#record(message ? { ...result, message } : result);
    }
  }

  /** Runs tests from the first without a result, until they end or the guest does. A retry is of that one alone. */
  async #stretch(): Promise<void> {
    const { language } = this.#submission;
    const { signal, marking } = this.#options;
    const guest = await this.#take();
    if (!guest) return;
    this.#slowness = Math.max(this.#slowness, guest.slowness);
    // Collecting the tests is the author's time, so the learner's begins with the program's first load.
    let deadline: number | undefined;
    const timeLimit = this.#spec.timeLimit * this.#slowness;
    // Glances may settle the first test with no retry. Other students' programs could slow it by this much unnoticed.
    const firstLimit =
      marking && this.#timeouts === "unchecked" && !hasPythonTests(this.#spec) ? timeLimit * BUSY : timeLimit;
    const from = this.#results.length;
    // An empty program stands in for a refused program, only so that the tests can be listed.
    const range = this.#refusal
      ? { from, to: 0, submission: { language, source: "" } }
      : { from, submission: this.#submission, ...(this.#timeouts === "retrying" ? { to: from + 1 } : {}) };
    const fatal = this.#results.flatMap((result, index) =>
      result !== "skipped" && result.failure?.error && result.failure.error.ending !== "raised" ? index : [],
    );
    const activity: Activity = { started: false, testing: false };
    const onEvent = (event: JobEvent) => {
      this.#follow(event, activity);
      if (event.event !== "start") return;
      deadline ??= performance.now() + this.#budget * this.#slowness;
      const limit = event.index === 0 ? firstLimit : timeLimit;
      startClock(guest, activity.testing ? limit : timeLimit * TOP_LEVEL_SHARE, deadline);
    };
    guest.allow(LIMITS.check * this.#slowness * (guest.kind === "python-tests" ? TESTER_SHARE : 1));
    const running = guest.run(
      { job: "check", spec: this.#spec, timeLimit, firstLimit, fatal, ...range },
      onEvent,
      signal,
    );
    const { lost } = await (marking ? running : this.#pool.withSpare(guest, running));
    this.#pool.give(guest);
    if (lost && this.#excuses(guest, activity)) return;
    // These tests were listed once already, so only a busy device can have kept this guest from it.
    if (lost === "timeout" && this.#plan && !activity.started)
      return this.#setBack(t("The tests took too long to get ready."));
    if (deadline !== undefined) this.#budget = (deadline - performance.now()) / this.#slowness;
    this.#account(lost, activity);
  }

  #follow(event: JobEvent, activity: Activity): void {
    if (event.event === "plan" && !this.#plan) {
      this.#plan = event;
      this.#options.onPlan?.(event.names);
    } else if (event.event === "opened") {
      if (!event.opening.error) this.#opening ??= event.opening;
      else activity.unloaded = event.opening;
    } else if (event.event === "start") {
      activity.started = true;
      activity.testing = event.index !== undefined;
      activity.calling = undefined;
      activity.answered = false;
    } else if (event.event === "answered") activity.answered = true;
    else if (event.event === "calling") activity.calling = event.failure;
    else if (event.event === "result" && event.index === this.#results.length)
      this.#report(event.result, activity);
  }

  /** A guest that the program brought down in a test costs that test. A program that does not load costs all that are left. */
  #account(lost: Loss | undefined, activity: Activity): void {
    const { testing, calling, unloaded } = activity;
    const { language } = this.#submission;
    if (lost === "stopped") {
      this.#options.signal?.throwIfAborted();
      throw new Error("The sandbox is closed");
    }
    if (!this.#plan) throw new SuiteError("The suite did not finish listing its tests");
    const name = this.#plan.names[this.#results.length];
    if (lost && testing && name !== undefined) {
      this.#report(failed(name, { calls: [], ...calling, error: explainedEnding(lost, language) }), activity);
      return;
    }
    const error = this.#refusal ?? unloaded?.error ?? (lost && explainedEnding(lost, language));
    if (!error) return;
    this.#unlessRetried(error.ending === "timeout" && !isCertain(error), () => {
      this.#opening = { ...(this.#opening ?? unloaded ?? NOT_OPENED), error };
      this.#failRest(error);
    });
  }
}

/** Gives the guest its time limit, or what is left before the whole check's deadline if that is less. */
function startClock(guest: Guest, timeLimit: number, deadline: number): void {
  const left = deadline - performance.now();
  if (left < timeLimit) guest.allow(left);
  else guest.limit(timeLimit);
}
