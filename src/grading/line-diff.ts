import { diffArrays } from "diff";
import { clipped } from "../text/clipped.ts";

/** A line that was wanted beside the one that was printed. Either may be missing. */
export interface LinePair {
  expected?: string;
  actual?: string;
}

/** Beyond this many edits, lines are paired by position: a true diff would be slow and no clearer. */
const MOST_EDITS = 200;

function sideBySide(expected: string[], actual: string[]): LinePair[] {
  const length = Math.max(expected.length, actual.length);
  return Array.from({ length }, (_, i) => ({ expected: expected[i], actual: actual[i] }));
}

export function pairLines(expected: string[], actual: string[]): LinePair[] {
  // With as many lines as were wanted, each is an attempt at its own: the rows of a board must not slide.
  const changes =
    expected.length !== actual.length && diffArrays(expected, actual, { maxEditLength: MOST_EDITS });
  if (!changes) return sideBySide(expected, actual);
  return changes.flatMap(({ value, added, removed }, i) => {
    if (removed) return sideBySide(value, changes[i + 1]?.added ? (changes[i + 1]?.value ?? []) : []);
    if (added) return changes[i - 1]?.removed ? [] : sideBySide([], value);
    return sideBySide(value, value);
  });
}

/** A line in three parts, of which the middle is where it differs from the other. */
export function splitAtDifference(line: string, other: string): [string, string, string] {
  const [mine, theirs] = [[...line], [...other]];
  const shorter = Math.min(mine.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < shorter && mine[head] === theirs[head]) head++;
  while (tail < shorter - head && mine.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  const end = mine.length - tail;
  return [mine.slice(0, head).join(""), mine.slice(head, end).join(""), mine.slice(end).join("")];
}

const LONGEST_PART = 100;

/** Cuts a long line down to what lies round the start of its difference. */
export function shortened([head, middle, tail]: [string, string, string]): [string, string, string] {
  const start = (part: string) => clipped(part, LONGEST_PART);
  return [head.length > LONGEST_PART ? `…${head.slice(-LONGEST_PART)}` : head, start(middle), start(tail)];
}

/** A control character as its sign, such as ␛, which would otherwise be invisible. A tab stays. */
export function withControlsShown(text: string): string {
  return text.replace(/[^\P{Cc}\t\x7f-\x9f]/gu, (control) =>
    String.fromCharCode(0x2400 + control.charCodeAt(0)),
  );
}
