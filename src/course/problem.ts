import { relative } from "node:path";
import { closest, distance } from "fastest-levenshtein";

/** Something for a course's author to mend. The message says what was expected and what was found. */
export interface Problem {
  /** An absolute path. */
  file: string;
  line: number;
  message: string;
  /** It fails `verify`, but the course can still be built and graded with. */
  minor?: boolean;
}

/** Problems that stop a command. */
export class CourseError extends Error {
  override name = "CourseError";
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map(describeProblem).join("\n"));
    this.problems = problems;
  }
}

/** In the form that editors and terminals turn into a link. */
export function describeProblem({ file, line, message }: Problem): string {
  const near = relative(process.cwd(), file);
  return `${near.startsWith("..") ? file : near}:${line}: ${message}`;
}

/** Each problem once, by file and line. */
export function inOrder(problems: Problem[]): Problem[] {
  const distinct = new Map(problems.map((problem) => [describeProblem(problem), problem]));
  return [...distinct.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}

/** A sentence to append, with its leading space; empty when nothing is near enough. */
export function didYouMean(found: string, known: string[]): string {
  const plain = (word: string) => word.toLowerCase().replace(/[-_ ]/g, "");
  const wanted = plain(found);
  if (known.length === 0 || wanted === "") return "";
  const spellings = known.map(plain);
  const nearest = closest(wanted, spellings);
  const match =
    distance(wanted, nearest) <= Math.max(2, wanted.length / 3)
      ? nearest
      : spellings.find((word) => wanted.length > 2 && word.includes(wanted));
  return match === undefined ? "" : ` Did you mean "${known[spellings.indexOf(match)]}"?`;
}

export function oneOf(words: readonly string[]): string {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);
}

/** The line on which `needle` first appears, or 1. */
export function lineOf(text: string, needle: string): number {
  return text.slice(0, Math.max(0, text.indexOf(needle))).split("\n").length;
}
