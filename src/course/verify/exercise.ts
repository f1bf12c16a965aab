import { basename, join } from "node:path";
import { type Rubric, SuiteError, type Verdict } from "../../grading/verdict.ts";
import { camelTwin, type Language } from "../../languages/language.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { Course, Exercise, Mistake } from "../course.ts";
import { programFile } from "../exercise.ts";
import { CourseError, lineOf, type Problem } from "../problem.ts";
import { rubricOf } from "../rubric.ts";
import { runMistake } from "../signatures.ts";
import { PRIVATE_SUITE, PUBLIC_SUITE, suiteFiles } from "../suite-files.ts";

type Place = Pick<Problem, "file" | "line">;

/** The first place in an exercise's suites that holds one of `needles`, which come best first. */
function placeInSuites({ folder }: Exercise, needles: string[]): Place {
  const files = suiteFiles(join(folder, PRIVATE_SUITE), suiteFiles(join(folder, PUBLIC_SUITE)));
  for (const needle of needles.filter(Boolean)) {
    for (const [file, text] of files) if (text.includes(needle)) return { file, line: lineOf(text, needle) };
  }
  return { file: join(folder, PUBLIC_SUITE), line: 1 };
}

/** How a test's name may be written in its suite. That of `it.each` is a pattern, so only its start is there. */
function spellingsOfTest(fullName: string): string[] {
  const words = (fullName.split(" > ").at(-1) ?? "").split(" ");
  const starts = words.map((_, i) => words.slice(0, words.length - i).join(" "));
  const quotes = ['"', "'", "`"];
  return [
    ...quotes.map((quote) => quote + starts[0] + quote),
    ...starts.flatMap((start) => quotes.map((quote) => quote + start)),
  ];
}

/** A suite's fault names the feature in backticks, and the test in quotes. */
function suiteProblems(exercise: Exercise, error: SuiteError): Problem[] {
  return error.message
    .split("\n")
    .filter(Boolean)
    .map((message) => {
      const features = [...message.matchAll(/`([^`]+)`/g)].map(([, feature = ""]) => feature);
      const tests = [...message.matchAll(/"(.+?)"(?=[\s,.:]|$)/g)].flatMap(([, name = ""]) =>
        spellingsOfTest(name),
      );
      const uses = features.flatMap((feature) => [`${feature}(`, `.${feature.split(".").at(-1)}`, feature]);
      const isAssertion = features.every((feature) => /^expect(\(.*\))?$/.test(feature));
      return { ...placeInSuites(exercise, isAssertion ? tests : [...uses, ...tests]), message };
    });
}

function solutionProblems(exercise: Exercise, language: Language, verdict: Verdict): Problem[] {
  const file = programFile(exercise.folder, "solution", language);
  const source = exercise.solutions[language] ?? "";
  const { error, loaded, tests } = verdict;
  if (!loaded && error) {
    return [
      {
        file,
        line: error.line ?? 1,
        message: `Expected the solution to load, but found ${error.name}: ${error.message}`,
      },
    ];
  }
  const spellings = (name: string) => [name, camelTwin(name), ...(exercise.aliases[name] ?? [])];
  const missing = exercise.names.filter((name) => !spellings(name).some((each) => source.includes(each)));
  const problems = missing.map((name) => ({
    file,
    line: 1,
    message: `Expected the solution to define "${name}", which is in names, but found no such name.`,
  }));
  const [first, ...others] = tests.filter(({ status }) => status !== "passed");
  if (!first) return problems;
  const place = placeInSuites(exercise, spellingsOfTest(first.name));
  const more = others.length > 0 ? ` and ${others.length} more` : "";
  const detail = (first.message ?? first.status).replace(/\s*\n\s*/g, " ").slice(0, 500);
  const line = first.failure?.error?.line ?? lineOf(source, first.failure?.calls.at(-1)?.name ?? "");
  const message = `Expected the solution to pass, but found that it fails "${first.name}" (${basename(place.file)}:${place.line})${more}: ${detail}`;
  return [...problems, { file, line, message }];
}

function starterProblems(exercise: Exercise, language: Language, { tests }: Verdict): Problem[] {
  const passed = tests.filter(({ status }) => status === "passed");
  if (!passed[0]) return [];
  const place = placeInSuites(exercise, spellingsOfTest(passed[0].name));
  const message = `Expected the starter to score 0, but found that it passes ${passed.length} of ${tests.length} tests, such as "${passed[0].name}" (${basename(place.file)}:${place.line}).`;
  return [{ file: programFile(exercise.folder, "starter", language), line: 1, message }];
}

async function mistakeProblems(
  mistakes: Mistake[],
  rubric: Rubric,
  sandbox: Sandbox,
  owner: string,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  const seen = new Map<string, string>();
  for (const mistake of mistakes) {
    const report = (message: string) => problems.push({ file: mistake.file, line: 1, message });
    const { status, signature } = await runMistake(rubric, mistake, sandbox, owner);
    // Across languages a tie does no harm: each keeps its own advice.
    const key = `${mistake.language} ${signature}`;
    if (status === "passed")
      report("Expected this known mistake to fail, but found that it passes. Add a test that catches it.");
    else if (!seen.has(key)) seen.set(key, basename(mistake.file));
    else
      report(
        `Expected this known mistake to fail in a way of its own, but found that it cannot be told apart from ${seen.get(key)}. Add a test that separates them, or keep one.`,
      );
  }
  return problems;
}

/** Proves that the solutions pass, the starters score 0, and the known mistakes fail, each in its own way. */
export async function verifyExercise(
  course: Course,
  exercise: Exercise,
  sandbox: Sandbox,
  owner: string,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  try {
    const whole = await rubricOf(course, exercise.id, { privateSuite: true });
    for (const language of exercise.languages) {
      const check = (source = "") => sandbox.check(whole, { language, source }, { owner });
      problems.push(...solutionProblems(exercise, language, await check(exercise.solutions[language])));
      problems.push(...starterProblems(exercise, language, await check(exercise.starters[language])));
    }
    problems.push(
      ...(await mistakeProblems(exercise.mistakes, await rubricOf(course, exercise.id), sandbox, owner)),
    );
  } catch (error) {
    if (error instanceof CourseError) problems.push(...error.problems);
    else if (error instanceof SuiteError) problems.push(...suiteProblems(exercise, error));
    else throw error;
  }
  return problems;
}
