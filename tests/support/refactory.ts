// Three problems of the Refactory data set as a scratch course, with `python3` as the judge of its students' programs.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Course } from "../../src/course/course.ts";
import { loadCourse } from "../../src/course/load.ts";
import { specOf } from "../../src/course/spec.ts";
import { seededRandom } from "../../src/random/seeded.ts";
import type { Sandbox } from "../../src/sandbox/sandbox.ts";

const DATA = join(import.meta.dirname, "../../../shared/data/refactory");
const JUDGE = join(import.meta.dirname, "judge_programs.py");

interface RefactoryProblem {
  name: string;
  /** Code that students were given, above their own. */
  given: string;
  reference: string;
  tests: { call: string; result: string }[];
}

export interface StudentProgram {
  id: string;
  exercise: string;
  /** With the code that was given. */
  source: string;
}

const problems = () => JSON.parse(readFileSync(join(DATA, "problems.json"), "utf8")) as RefactoryProblem[];
const idOf = ({ name }: RefactoryProblem) => name.replaceAll("_", "-");
const assertsOf = ({ tests }: RefactoryProblem) =>
  tests.map(({ call, result }) => `assert ${call} == ${result}`);

/** Writes the course into an empty folder. Its exercises are `search`, `remove-extras` and `sort-age`. */
export function refactoryCourse(root: string): Course {
  writeFileSync(
    join(root, "boardwork.json"),
    JSON.stringify({ id: "refactory", title: "Refactory", languages: ["python"] }),
  );
  for (const problem of problems()) {
    const { name, given, reference } = problem;
    const folder = join(root, "exercises", idOf(problem));
    const files = {
      "exercise.mdx": `---\ntitle: ${name}\nnames: [${name}]\n---\n\nWrite \`${name}\`.\n`,
      "starter.py": `${given}${/^def .*/.exec(reference)?.[0]}\n    pass\n`,
      "solution.py": `${given}${reference}\n`,
      [`test_${name}.py`]: [`from solution import ${name}`, "", ...assertsOf(problem), ""].join("\n"),
    };
    mkdirSync(folder, { recursive: true });
    for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  }
  return loadCourse(root).course;
}

/** Every program, or a seeded sample of so many, in the order of the problems. */
export function studentPrograms(count = Number.POSITIVE_INFINITY, seed = 1): StudentProgram[] {
  const all = problems().flatMap((problem) =>
    readFileSync(join(DATA, `${problem.name}.jsonl`), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line) as StudentProgram)
      .map(({ id, source }) => ({ id, exercise: idOf(problem), source: problem.given + source })),
  );
  const random = seededRandom(seed);
  let wanted = count;
  return all.filter((_, index) => random() * (all.length - index) < wanted && wanted-- > 0);
}

/** For each program, whether each of its problem's tests passes under `python3`. */
function underPython(programs: StudentProgram[]): boolean[][] {
  const asserts = Object.fromEntries(problems().map((problem) => [idOf(problem), assertsOf(problem)]));
  const input = JSON.stringify(programs.map(({ exercise, source }) => [source, asserts[exercise]]));
  return JSON.parse(execFileSync("python3", ["-I", JUDGE], { input, encoding: "utf8" }));
}

/** The programs on which the grader and `python3` differ in any test, and how many programs pass. */
export async function compareWithPython(course: Course, sandbox: Sandbox, programs: StudentProgram[]) {
  const expected = underPython(programs);
  const specs = new Map(
    await Promise.all(course.exercises.map(async ({ id }) => [id, await specOf(course, id)] as const)),
  );
  const differences: string[] = [];
  let passed = 0;
  for (const [index, { id, exercise, source }] of programs.entries()) {
    const spec = specs.get(exercise);
    if (!spec) throw new Error(`The scratch course lacks ${exercise}`);
    // These tests take microseconds, so a short limit only spares the wait for endless programs.
    const verdict = await sandbox.check(
      { ...spec, timeLimit: 300 },
      { language: "python", source },
      { marking: true },
    );
    const found = verdict.tests.map(({ status }) => status === "passed");
    if (verdict.status === "passed") passed++;
    if (String(found) !== String(expected[index]))
      differences.push(`${id}: ${found} here, ${expected[index]} in python3`);
  }
  return { differences, passed };
}
