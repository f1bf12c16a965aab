import type { Shape } from "../drawing/shapes.ts";
import type { DataFile, FileChange } from "../languages/data-files.ts";
import type { Language } from "../languages/language.ts";
import type { Helper, ProgramError } from "../languages/program.ts";
import type { Value } from "../languages/value.ts";
import type { Message } from "../text/message.ts";
import type { Phrases } from "../text/phrases.ts";
import type { Case, RunRecord } from "./programs/run-record.ts";
import type { PythonSuite } from "./python-tests/python-suite.ts";

/** A suite as CommonJS. The grader supplies `vitest`, `./solution` and `boardwork/testing`. */
export interface Suite {
  code: string;
  /** Any other modules that `code` requires, as CommonJS, by name. */
  libraries?: Record<string, string>;
  /** Tests that come before those of `code`, which may then be empty. */
  cases?: Case[];
  /** Tests that come after those of `code`. */
  python?: PythonSuite;
}

export interface KnownMistake {
  /** A verdict's `signature`. */
  signature: string;
  /** The name of its file, without folders. */
  file?: string;
  advice: string;
  /** The language that it was written in. Its advice wins there when two mistakes behave alike. */
  language: Language;
}

/** All that the grader needs to know of an exercise. Plain JSON. */
export interface ExerciseSpec {
  id: string;
  /** What the learner must define. Empty for a whole program. */
  names: string[];
  aliases: Record<string, string[]>;
  keys: string[];
  /** For one test, in milliseconds. */
  timeLimit: number;
  suites: Suite[];
  helpers: Partial<Record<Language, Helper[]>>;
  files?: DataFile[];
  starters: Partial<Record<Language, string>>;
  mistakes: KnownMistake[];
  /** In a translated course: the words of its suites and mistakes. */
  phrases?: Phrases;
  /** Absent for an ordinary exercise. */
  kind?: "fix" | "tests" | "project";
  /** Names, and words of `CONSTRUCTS`. */
  forbid?: Partial<Record<Language, string[]>>;
  require?: Partial<Record<Language, string[]>>;
  /** It is not marked by a suite. */
  suiteless?: boolean;
  /** For `tests`: wrong programs, each to take the place of the helper that has the exercise's id. */
  toCatch?: Partial<Record<Language, { file: string; description: string; source: string }[]>>;
  /** For `project`: how many things its list holds. */
  checklist?: { checked: number; all: number };
  /** For trying a suite out: what the grader would pass over, such as a test's own timeout, is then a `SuiteError`. */
  strict?: boolean;
  /** Gives each test's result its `runs`. */
  recordRuns?: boolean;
}

export interface Submission {
  language: Language;
  source: string;
}

/** One call into the learner's program. */
export interface Call {
  /** As the learner spelt it; for a method, `game.cell`. */
  name: string;
  /** The call on one line, in the learner's language. */
  text: string;
  before: Value[];
  after: Value[];
  /** Absent when the call did not return. */
  result?: Value;
  /** The result as Python writes it, where that shows a type which `result` does not. */
  resultText?: string;
  printed: string;
  /** What it wrote to standard error, if anything. Never compared. */
  stderr?: string;
}

export interface Comparison {
  /** What the test was looking at. For `printed`, both sides are lists of lines. */
  subject: "result" | "argument" | "printed" | "picture" | "other";
  /** Which argument, for the subject `argument`. */
  argument?: number;
  /** Absent when the matcher has no single right answer; `wanted` then says all there is. */
  expected?: Value;
  actual: Value;
  /** Either side as Python writes it, where that shows a type which the value does not. */
  written?: { actual?: string; expected?: string };
  /** Every line that was printed, where `actual` is only some of them, or has them in another order. */
  allLines?: string[];
  /** What was wanted, in words and in the learner's language: `"X"`, `not the same list`, `more than 3`. */
  wanted: string;
  /** Whether the test asked for a kind of value, such as a number. */
  wantsType?: boolean;
  /** The suite's own words, from `expect(value, "words")`. */
  note?: string;
}

export interface Failure {
  /** The test's last calls, oldest first. The last is the one that failed. */
  calls: Call[];
  /** Code in the learner's language that makes the failing call again. */
  code?: string;
  comparison?: Comparison;
  error?: ProgramError;
  /** The canvas, if anything was drawn. */
  picture?: Shape[];
  /** The run of the whole program that went wrong. */
  run?: RunRecord;
  /** What it should have looked like, where the suite says. */
  wantedPicture?: Shape[];
  /** What the test did to the exercise's files. */
  files?: FileChange[];
}

export interface TestResult {
  /** Its `describe` names and its own, joined by ` > `. */
  name: string;
  /** What its suite calls it, where `name` is a translation. */
  original?: string;
  /** Its name as a message, where the test is ours and not a suite's. */
  said?: Message;
  status: "passed" | "failed" | "timeout";
  /** The failure in plain text. */
  message?: string;
  /** The message quotes no values, and marks its code with backticks. */
  prose?: boolean;
  /** There for a broken rule of `forbid` or `require`: the lines that break it. */
  lines?: number[];
  failure?: Failure;
  /** With `recordRuns`: its first runs of the whole program. */
  runs?: RunRecord[];
  /** With `strict`: a test in Python that passed by calling the program, with no assertion. */
  onlyCalls?: boolean;
}

/** A comparison as a guest reports it. */
export type UnwordedComparison = Omit<Comparison, "wanted"> & { wanted: Message };

export type UnwordedFailure = Omit<Failure, "comparison"> & { comparison?: UnwordedComparison };

/** A test's result as a guest reports it. The host words it with `wordResult`. */
export interface UnwordedResult extends Pick<TestResult, "name" | "status" | "runs" | "onlyCalls"> {
  failure?: UnwordedFailure;
  /** Why it failed, where neither an error nor a comparison says. */
  reason?: Message;
}

export interface Verdict {
  status: "passed" | "failed";
  /** The share of the marks: of tests passed, unless the exercise's kind or rules say otherwise. */
  score: number;
  /** Why the score is not the share of tests passed. */
  note?: string;
  /** In a project, how many things on its list are left for a teacher to mark. */
  forTeacher?: number;
  /** In a `tests` exercise, how many mistakes there are. */
  toCatch?: number;
  /** In the suite's order, so the first failure is the simplest. Skipped tests are left out. */
  tests: TestResult[];
  /** How many of `tests`, at its end, are the private suite's. */
  privateTests?: number;
  /** There when the program does not load, or raises. */
  error?: ProgramError;
  /** Whether the program's top level ran to its end. */
  loaded: boolean;
  /** For a known mistake or a common error. Code is marked with backticks. */
  advice?: string;
  /** Which advice it is: a rule such as `no-return`, or `mistake:` and a file. Older verdicts lack it. */
  adviceId?: string;
  /** `advice` and `note` as messages, so that a student can read them in another locale than the teacher's. */
  adviceSaid?: Message;
  noteSaid?: Message;
  /** What the program printed as it loaded. Never compared. */
  output: string;
  /** Equal for programs that fail alike; empty for a pass. */
  signature: string;
}

/** The runtime would not start, or was lost again and again, so nothing is known of the program. A check rejects with this. */
export class NotMarkedError extends Error {
  override name = "NotMarkedError";
}

/** Something wrong with a suite, which is its author's to mend. A check rejects with this. */
export class SuiteError extends Error {
  override name = "SuiteError";
}
