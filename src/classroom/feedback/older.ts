import { fingerprint } from "../../grading/fingerprint.ts";
import type { Submission } from "../../grading/verdict.ts";
import type { ExerciseFeedback } from "../formats/feedback.ts";
import type { LineComment } from "../formats/gradebook.ts";

const LONGEST_QUOTE = 200;

export const linesOf = (source: string) => source.trimEnd().split(/\r\n?|\n/);

export const codeHash = (source: string) => fingerprint(linesOf(source).join("\n"));

/** A line as a comment quotes it, so that the comment still makes sense once the code has changed. */
export const quoteLine = (source: string, line: number) =>
  linesOf(source)[line - 1]?.trim().slice(0, LONGEST_QUOTE);

export const standsIn = (source: string, { line, code }: LineComment) => quoteLine(source, line) === code;

/** Whether the line comments were written about other code than this. */
export function isAboutOlderCode(
  { work, lines }: ExerciseFeedback,
  { language, source }: Submission,
): boolean {
  if (lines.length === 0) return false;
  const same = work?.language === language && work.hash === codeHash(source);
  return !same || !lines.every((comment) => standsIn(source, comment));
}
