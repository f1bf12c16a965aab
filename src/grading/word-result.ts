// For the host alone: no worker imports this.

import type { Language } from "../languages/language.ts";
import { literal } from "../languages/literal.ts";
import type { ProgramError } from "../languages/program.ts";
import type { Value } from "../languages/value.ts";
import { clipped } from "../text/clipped.ts";
import { type Phrases, rephrase, rephraseName } from "../text/phrases.ts";
import { t } from "../text/translate.ts";
import { word } from "../text/word.ts";
import { askingText } from "./programs/asking-text.ts";
import { REASON_WORDS, WANTED_WORDS } from "./results.words.ts";
import type { Comparison, Failure, TestResult, UnwordedFailure, UnwordedResult } from "./verdict.ts";

function endingText({ ending, name, line }: ProgramError, call: string): string {
  const called = call !== "";
  switch (ending) {
    case "timeout":
      return line
        ? t(
            "{called, select, true {{call} ran out of time on line {line}.} other {The program ran out of time on line {line}.}}",
            { called, call, line },
          )
        : t("{called, select, true {{call} ran out of time.} other {The program ran out of time.}}", {
            called,
            call,
          });
    case "exited":
      return line
        ? t(
            "{called, select, true {{call} exited on line {line}.} other {The program exited on line {line}.}}",
            { called, call, line },
          )
        : t("{called, select, true {{call} exited.} other {The program exited.}}", { called, call });
    case "input":
      return line
        ? t(
            "{called, select, true {{call} asked for input on line {line}.} other {The program asked for input on line {line}.}}",
            { called, call, line },
          )
        : t("{called, select, true {{call} asked for input.} other {The program asked for input.}}", {
            called,
            call,
          });
    default:
      return line
        ? t(
            "{called, select, true {{call} ended with {name} on line {line}.} other {The program ended with {name} on line {line}.}}",
            { called, call, line, name },
          )
        : t("{called, select, true {{call} ended with {name}.} other {The program ended with {name}.}}", {
            called,
            call,
            name,
          });
  }
}

function errorText(error: ProgramError, call: string): string {
  if (error.ending !== "raised") return `${endingText(error, call)} ${error.explanation ?? ""}`.trim();
  const { name, line } = error;
  const [called, message] = [call !== "", clipped(error.message)];
  return line
    ? t(
        "{called, select, true {{call} raised {name} on line {line}: {message}} other {The program raised {name} on line {line}: {message}}}",
        { called, call, name, line, message },
      )
    : t(
        "{called, select, true {{call} raised {name}: {message}} other {The program raised {name}: {message}}}",
        { called, call, name, message },
      );
}

function comparisonText(comparison: Comparison, call: string, write: (value: Value) => string): string {
  const { subject, argument = 0, allLines } = comparison;
  const [called, actual, wanted] = [
    call !== "",
    clipped(comparison.written?.actual ?? "") || write(comparison.actual),
    clipped(comparison.wanted),
  ];
  switch (subject) {
    case "result":
      return t(
        "{called, select, true {{call} returned {actual}; expected {wanted}.} other {The program returned {actual}; expected {wanted}.}}",
        { called, call, actual, wanted },
      );
    case "argument":
      return t("After {call}, argument {position} is {actual}; expected {wanted}.", {
        call,
        position: argument + 1,
        actual,
        wanted,
      });
    case "printed":
      if (allLines)
        return t(
          "{called, select, true {{call} printed {all}, of which the test compared {actual}; expected {wanted}.} other {The program printed {all}, of which the test compared {actual}; expected {wanted}.}}",
          { called, call, all: write(allLines), actual, wanted },
        );
      return Array.isArray(comparison.actual) && comparison.actual.length === 0
        ? t(
            "{called, select, true {{call} printed nothing; expected {wanted}.} other {The program printed nothing; expected {wanted}.}}",
            { called, call, wanted },
          )
        : t(
            "{called, select, true {{call} printed {actual}; expected {wanted}.} other {The program printed {actual}; expected {wanted}.}}",
            { called, call, actual, wanted },
          );
    case "picture":
      return t(
        "{called, select, true {After {call}, the picture is not right: the test found {actual}; expected {wanted}.} other {After the program, the picture is not right: the test found {actual}; expected {wanted}.}}",
        { called, call, actual, wanted },
      );
    default:
      return t(
        "{called, select, true {After {call}, the test found {actual}; expected {wanted}.} other {The test found {actual}; expected {wanted}.}}",
        { called, call, actual, wanted },
      );
  }
}

/** A failure in plain text: the call, what came back, and what was expected. */
function failureText({ calls, comparison, error }: Failure, language: Language, reason = ""): string {
  const last = calls.at(-1);
  const call = clipped(last?.text ?? "");
  const write = (value: Value) => clipped(literal(value, language));
  if (error) return errorText(error, call);
  if (comparison) {
    const note = comparison.note ? `${comparison.note.replace(/[.:]$/, "")}. ` : "";
    return note + comparisonText(comparison, call, write);
  }
  if (last?.result === undefined) return reason;
  return `${t("{call} returned {actual}.", { call, actual: clipped(last.resultText ?? "") || write(last.result) })} ${reason}`;
}

/** What was typed, and whether the program asked as often as it should. */
function runText({ run }: Failure): string[] {
  if (!run) return [];
  const input = clipped(run.input.map((line) => JSON.stringify(line)).join(", "));
  return [input && t("The input was {input}.", { input }), askingText(run)].flatMap((text) => text || []);
}

function wordFailure({ comparison, ...failure }: UnwordedFailure, phrases?: Phrases): Failure {
  if (!comparison) return failure;
  const wanted = word(comparison.wanted, [WANTED_WORDS]) ?? t("something else", {}, "what a test expected");
  const note = comparison.note && rephrase(comparison.note, phrases);
  return { ...failure, comparison: { ...comparison, wanted, ...(note && { note }) } };
}

/** A guest's result in the reader's language. Its error, if it has one, is worded already. */
export function wordResult(
  { name, status, failure, reason, runs, onlyCalls }: UnwordedResult,
  language: Language,
  phrases?: Phrases,
): TestResult {
  if (!failure) return { name, status, ...(runs && { runs }), ...(onlyCalls && { onlyCalls }) };
  const worded = wordFailure(failure, phrases);
  const why = word(reason, [REASON_WORDS]);
  return {
    name,
    status,
    message: [...runText(worded), failureText(worded, language, why && rephrase(why, phrases))].join(" "),
    ...(runs && { runs }),
    failure: worded,
  };
}

/** Signatures rest on a suite's own names, so a name is translated last of all. */
export function renamed(test: TestResult, phrases?: Phrases): TestResult {
  const name = test.said ? test.name : rephraseName(test.name, phrases);
  return name === test.name ? test : { ...test, name, original: test.name };
}
