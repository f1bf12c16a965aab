import { addCustomEqualityTesters } from "@vitest/expect";
import type { Definition } from "../languages/bridge/wire.ts";
import type { Interpreter } from "../languages/interpreter.ts";
import { type LostAnswer, lostAnswers, mayLoseAnswer } from "../languages/lost-answers.ts";
import type { Program, ProgramError } from "../languages/program.ts";
import { CHECK_SEED } from "../languages/random.ts";
import { seededRandom } from "../random/seeded.ts";
import { collect, type Test } from "./collect.ts";
import { quietConsole, spiesOn } from "./console-spies.ts";
import { type EqualityTesters, expect, takeEqualityTesters } from "./expect.ts";
import { Loaded } from "./loaded.ts";
import { evaluateSuite } from "./modules.ts";
import { caseTests, type Expect } from "./programs/cases.ts";
import type { ListPythonTests, PythonTest } from "./python-tests/run-python-test.ts";
import { TestRunner } from "./run-test.ts";
import {
  type ExerciseSpec,
  type Submission,
  SuiteError,
  type UnwordedFailure,
  type UnwordedResult,
} from "./verdict.ts";

/** What the first load of a program showed. */
export interface Opening {
  error?: ProgramError;
  output: string;
  outline: Definition[];
  /** Names to define that the program lacks. */
  missing: string[];
  lost?: LostAnswer[];
}

export type Progress =
  | { event: "plan"; names: string[]; publicCount: number }
  | { event: "opened"; opening: Opening }
  /** A test's clock starts. Before the first load, there is no index. */
  | { event: "start"; index?: number }
  /** The call that is about to be made, in case it never comes back. */
  | { event: "calling"; failure?: UnwordedFailure }
  /** A call in this test has come back. It is said once. */
  | { event: "answered" }
  | { event: "result"; index: number; result: UnwordedResult | "skipped" };

export interface SuiteJob {
  spec: ExerciseSpec;
  submission: Submission;
  /** The first test to run, and one past the last. */
  from: number;
  to?: number;
  /** Earlier tests that ended the program. */
  fatal?: number[];
  /** For one test, already scaled. */
  timeLimit: number;
  /** In its place, for the suite's first test. */
  firstLimit?: number;
  /** A shorter limit, which counts from the first call. */
  glance?: number;
}

/** A top level may try a function out on a harder case than any test does, so it gets this many tests' time. */
export const TOP_LEVEL_SHARE = 3;
/** A top level that took longer than this, in milliseconds, is run only once where the language allows. */
const SLOW_TOP_LEVEL = 100;

export function programOf(
  { helpers, aliases, keys, files }: ExerciseSpec,
  { language, source }: Submission,
): Program {
  return { language, source, helpers: helpers[language] ?? [], aliases, keys, ...(files && { files }) };
}

/** Whether the program is left alone until a test runs it whole. Tests that only call it need it loaded first. */
function runsWhole({ names, suites }: ExerciseSpec): boolean {
  return (
    names.length === 0 &&
    suites.some(({ cases, python, code }) => cases || python || code.includes("runProgram"))
  );
}

let listPythonTests: ListPythonTests | undefined;

/** Only the guest that holds a tester can run tests written in Python. */
export function enablePythonTests(list: ListPythonTests): void {
  listPythonTests = list;
}

/** Runs tests in order, and stops early after one that timed out or wore the interpreter out. */
export async function runSuite(
  interpreter: Interpreter,
  job: SuiteJob,
  report: (progress: Progress) => void,
): Promise<void> {
  const { spec, timeLimit } = job;
  const program = { ...programOf(spec, job.submission), main: runsWhole(spec) };
  let random = seededRandom(CHECK_SEED);
  const console = quietConsole();
  const spies = spiesOn(console);
  let bookmark: (() => void) | undefined;
  /** The loads since the present test began. */
  let loads: Loaded[] = [];

  let testLimit = timeLimit;

  async function load(limit = testLimit): Promise<Loaded> {
    random = seededRandom(CHECK_SEED);
    const loaded = new Loaded(interpreter, program);
    await loaded.load(CHECK_SEED, performance.now() + limit, bookmark);
    loaded.spies = spies;
    loads.push(loaded);
    return loaded;
  }

  let { glance } = job;
  const runner = new TestRunner(program.language, load, (failure) => {
    report({ event: "calling", failure });
    if (glance) interpreter.limit(performance.now() + glance);
    glance = undefined;
  });
  runner.onAnswer = () => report({ event: "answered" });
  const names = [...spec.names, ...(program.helpers ?? []).flatMap((helper) => helper.names)];
  const read = (name: string) => runner.read(name, name === "default" ? spec.names[0] : undefined);
  const tests: (Test | PythonTest)[] = [];
  const setting = {
    ...{
      interpreter,
      program,
      timeLimit,
      load,
      names: spec.names,
      strict: spec.strict,
      fatal: job.fatal ?? [],
    },
    outline: () => runner.outline,
    announce: (failure?: UnwordedFailure) => report({ event: "calling", failure }),
  };
  // As in vitest, what one file adds with `expect.addEqualityTesters` does not reach another.
  const testersOf = new Map<Test, EqualityTesters>();
  let publicCount = 0;
  try {
    for (const suite of spec.suites) {
      takeEqualityTesters();
      const supplies = { names, read, console, random: () => random(), strict: spec.strict };
      const own = await collect((api) => evaluateSuite(suite, { api, ...supplies }), spec.strict);
      const testers = takeEqualityTesters();
      for (const test of own) testersOf.set(test, testers);
      own.unshift(...caseTests(suite.cases ?? [], () => (loads.at(-1) as Loaded).runs, expect as Expect));
      if (suite.python && !listPythonTests) throw new Error("This guest cannot run tests written in Python");
      const all = [...own, ...((suite.python && listPythonTests?.(suite.python, setting)) ?? [])];
      if (all.length === 0) throw new SuiteError("The suite has no tests");
      tests.push(...all);
      publicCount ||= all.length;
    }
  } catch (thrown) {
    throw thrown instanceof SuiteError
      ? thrown
      : new SuiteError(`The suite does not load: ${String(thrown)}`);
  }
  report({ event: "plan", names: tests.map(({ name }) => name), publicCount });

  report({ event: "start" });
  const began = performance.now();
  const { error: loadError, output, remote } = await load(timeLimit * TOP_LEVEL_SHARE);
  const error = loadError ?? (program.main ? interpreter.diagnose(program.source) : undefined);
  if (!error && !program.main && performance.now() - began > SLOW_TOP_LEVEL)
    bookmark = interpreter.bookmark?.();
  runner.outline = error ? [] : remote.outline();
  const missing = error ? [] : spec.names.filter((name) => !remote.spelling(name));
  const tree = !error && mayLoseAnswer(program.source) ? interpreter.tree(program.source) : undefined;
  const lost = tree && lostAnswers(tree, program.language);
  report({ event: "opened", opening: { error, output, outline: runner.outline, missing, lost } });
  if (error) return;

  for (let index = job.from; index < (job.to ?? tests.length); index++) {
    testLimit = (index === 0 && job.firstLimit) || timeLimit;
    report({ event: "start", index });
    const test = tests[index] as Test | PythonTest;
    const next = tests[index + 1];
    const testers = testersOf.get(test as Test) ?? [];
    addCustomEqualityTesters(testers.splice(0));
    loads = [];
    const result = await ("run" in test
      ? test.run(index - test.index)
      : runner.run(test, next && "groups" in next ? next : undefined));
    if (spec.recordRuns && result !== "skipped") result.runs = loads.flatMap(({ runs }) => runs.records);
    testers.push(...takeEqualityTesters());
    report({ event: "result", index, result });
    if (interpreter.spent || (result !== "skipped" && result.status === "timeout")) return;
  }
}
