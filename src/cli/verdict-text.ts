import { firstError } from "../grading/first-failure.ts";
import type { TestResult, Verdict } from "../grading/verdict.ts";
import type { Language } from "../languages/language.ts";
import type { ProgramError } from "../languages/program.ts";
import { clipped } from "../text/clipped.ts";
import { t } from "../text/translate.ts";
import {
  errorText,
  failureText,
  indented,
  type Paragraph,
  printedText,
  type Setting,
} from "./failure-text.ts";
import { harmless, oneLine, styled } from "./terminal.ts";

const titleOf = ({ name, status }: TestResult) =>
  `✗ ${status === "timeout" ? t("{test} (ran out of time)", { test: name }) : name}`;

function leadingFailure(test: TestResult, setting: Setting): Paragraph[] {
  const { failure, message = "" } = test;
  const said = failure?.comparison || failure?.error ? [] : [clipped(message, 2000).split("\n")];
  return [[titleOf(test)], ...(failure ? failureText(failure, setting) : []), ...said];
}

/** A verdict for a person to read: one failure in full, and the rest by name. */
export function verdictText(file: string, verdict: Verdict, setting: Setting): string {
  const { status, tests, error, loaded, advice, output } = verdict;
  const [first, ...others] = tests.filter((test) => test.status !== "passed");
  const passed = tests.filter((test) => test.status === "passed").length;
  const [name, count] = [oneLine(file), tests.length];
  const heading =
    status === "passed"
      ? styled(
          "green",
          `✓ ${t("{file}: passed {count, plural, =1 {its test} other {all # tests}}", { file: name, count })}`,
        )
      : styled(
          "red",
          `✗ ${t("{file}: failed, with {passed} of {count, plural, one {# test} other {# tests}} passed", { file: name, passed, count })}`,
        );
  const paragraphs: Paragraph[] = [];
  if (!loaded && error)
    paragraphs.push(
      [t("The program stopped as it loaded, before any test could run.")],
      ...errorText(error, setting.source),
    );
  else if (first) paragraphs.push(...leadingFailure(first, setting));
  if (advice && !paragraphs.flat().includes(advice)) paragraphs.push([t("Advice: {advice}", { advice })]);
  if (loaded && others.length > 0) paragraphs.push([t("Also failing:"), ...indented(others.map(titleOf))]);
  if (verdict.note) paragraphs.push([verdict.note]);
  paragraphs.push(printedText(t("Printed as the program loaded, and not compared:"), output));
  const body = paragraphs
    .filter((lines) => lines.some(Boolean))
    .map((lines) => harmless(lines.join("\n")).replace(/^/gm, "  "));
  return [heading, ...body].join("\n\n");
}

function errorJson({ name, message, line }: ProgramError) {
  return { message: [name, message].filter(Boolean).join(": "), line };
}

/** A line of `check --json`. Its fields are public: they may be added to, never changed. */
export function verdictJson(exercise: string, file: string, language: Language, verdict: Verdict) {
  const { status, score, tests, error, advice } = verdict;
  return {
    exercise,
    file,
    language,
    status,
    score,
    tests: tests.map(({ name, status, message }) => ({ name, status, message })),
    error: error && errorJson(error),
    advice: advice ?? firstError(verdict)?.explanation,
    note: verdict.note,
  };
}
