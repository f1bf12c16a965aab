import { availableParallelism } from "node:os";
import { join } from "node:path";
import { entriesOf } from "../../course/folders.ts";
import { routeGaps } from "../../course/plan/gaps.ts";
import { describeProblem, didYouMean, inOrder, type Problem } from "../../course/problem.ts";
import { measureRamp } from "../../course/ramp/measure.ts";
import { rampProblems } from "../../course/ramp/problems.ts";
import { localesOf } from "../../course/translation/locales.ts";
import { checkTranslation, strayTranslations } from "../../course/translation/problems.ts";
import { verifyCourse } from "../../course/verify/course.ts";
import { createNodeSandbox } from "../../sandbox/node/host.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { pageProblems } from "../../site/page-problems.ts";
import { defineCommand, UsageError } from "../command.ts";
import { counted } from "../counted.ts";
import { type OpenCourse, openCourse, problemsUnder } from "../open-course.ts";
import { rampSummary, rampTables } from "../ramp-text.ts";
import { print, printError, showStatus, styled } from "../terminal.ts";

const MAX_CONCURRENCY = 4;

/** The folders of the named lessons and exercises, including those too broken to load. */
function foldersNamed(course: OpenCourse, ids: string[]): string[] {
  const own = ["lessons", "exercises"].flatMap((kind) =>
    entriesOf(join(course.root, kind)).map((id) => ({ id, folder: join(course.root, kind, id) })),
  );
  const all = [...course.lessons, ...course.exercises, ...own];
  return ids.flatMap((id) => {
    const named = all.filter((item) => item.id === id || item.folder === join(process.cwd(), id, "."));
    if (named.length > 0) return named.map(({ folder }) => folder);
    const known = all.map((item) => item.id);
    throw new UsageError(
      `${course.settings.title} has no lesson or exercise "${id}".${didYouMean(id, known)}`,
    );
  });
}

/** Runs the course's programs, and prints what was run. */
async function runProblems(course: OpenCourse, sandbox: Sandbox, only?: string[]): Promise<Problem[]> {
  const concurrency = only ? 1 : Math.min(MAX_CONCURRENCY, availableParallelism());
  const onProgress = (id: string, done: number, total: number) =>
    showStatus(`Verifying ${done} of ${total}: ${id}`);
  const report = await verifyCourse(course, sandbox, { only, concurrency, onProgress });
  showStatus("");

  const { lessons, exercises, pace } = report;
  const sum = (counts: number[]) => counts.reduce((a, b) => a + b, 0);
  const solutions = counted(sum(exercises.map((each) => each.languages.length)), "solution");
  const mistakes = counted(sum(exercises.map((each) => each.mistakes.length)), "known mistake");
  const cells = counted(sum(lessons.map((each) => each.cells.length)), "cell");
  print(`${counted(exercises.length, "exercise")}: ${solutions}, as many starters, and ${mistakes}.`);
  print(`${counted(lessons.length, "lesson")}: ${cells}.`);
  if (pace) print(`Words between interactions: median ${pace.median}, most ${pace.most}.`);

  return [...pageProblems(course, [...lessons, ...exercises]), ...report.problems];
}

/** With `listed`, it prints the whole ramp, and an early need is a problem in any course. */
async function checkRamp(
  course: OpenCourse,
  sandbox: Sandbox,
  listed: boolean,
  only?: string[],
): Promise<Problem[]> {
  const rules = { ...course.settings.ramp, ...(listed && { shownFirst: true }) };
  if (only && Object.keys(rules).length === 0) return [];
  const steps = await measureRamp(course, sandbox);
  if (!only) {
    print(listed ? rampTables(steps) : rampSummary(steps));
    return [...rampProblems(steps, rules), ...routeGaps(course, steps)];
  }
  // A lesson answers for its exercises.
  const theirs = course.lessons.flatMap(({ folder, exercises, spare }) =>
    only.includes(folder) ? [...exercises, ...spare] : [],
  );
  const folders = [
    ...only,
    ...course.exercises.flatMap(({ id, folder }) => (theirs.includes(id) ? folder : [])),
  ];
  const chosen = steps.filter(({ shown, needs }) =>
    [shown?.lesson, ...needs.map(({ exercise }) => exercise)].some(
      (item) => item && folders.includes(item.folder),
    ),
  );
  if (listed) print(rampTables(chosen));
  return problemsUnder(rampProblems(chosen, rules), folders);
}

/** Prints how far each translation has got. Only a faulty one is a problem, since the original stands in for the rest. */
async function checkTranslations(course: OpenCourse, only?: string[]): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const stray of only ? [] : strayTranslations(course)) printError(`Warning: ${describeProblem(stray)}`);
  for (const locale of localesOf(course).slice(1)) {
    const { texts, missing, outdated, faults } = await checkTranslation(course, locale, only);
    const isWhole = missing.length + outdated.length + faults.length === 0;
    print(
      `Translation ${locale}: ${counted(texts, "text")}${isWhole ? ", and nothing is missing or out of date" : ""}.`,
    );
    for (const gap of inOrder([...missing, ...outdated])) printError(`Warning: ${describeProblem(gap)}`);
    problems.push(...faults);
  }
  return problems;
}

export default defineCommand({
  summary: "Prove the course sound: run every solution, starter, known mistake and cell.",
  usage: "verify [<lesson or exercise>…] [--ramp]",
  examples: ["boardwork verify", "boardwork verify my-lesson my_exercise", "boardwork verify --ramp"],
  options: {
    ramp: {
      type: "boolean",
      help: "Run nothing. List where each construct is first shown and first needed.",
    },
  },
  async run({ args, options }) {
    const course = openCourse();
    const only = args.length > 0 ? foldersNamed(course, args) : undefined;
    const found = only ? problemsUnder(course.problems, only) : [...course.problems];
    const sandbox = createNodeSandbox();
    try {
      if (!options.ramp)
        found.push(...(await runProblems(course, sandbox, only)), ...(await checkTranslations(course, only)));
      found.push(...(await checkRamp(course, sandbox, options.ramp ?? false, only)));
    } finally {
      sandbox.close();
    }

    const problems = inOrder(found);
    if (problems.length === 0) {
      print(styled("green", "✓ No problems."));
      return 0;
    }
    printError(
      ["", ...problems.map(describeProblem), "", `✗ ${counted(problems.length, "problem")}.`].join("\n"),
    );
    return 1;
  },
});
