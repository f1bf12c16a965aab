import { join } from "node:path";
import type { Language } from "../../languages/language.ts";
import { cellIdOf } from "../cells.ts";
import { isInteractive } from "../components.ts";
import type { Lesson } from "../course.ts";
import { childrenOf, isElement, lineOfNode, type Node, onlyLanguage, readDocument } from "../document.ts";
import type { Problem } from "../problem.ts";

/** Prose with nothing to do in it. Two things to do with no words between make no stretch. */
interface Stretch {
  file: string;
  line: number;
  words: number;
}

export interface Pace {
  median: number;
  most: number;
}

function stretchesOf(lesson: Lesson, language: Language): Stretch[] {
  const file = join(lesson.folder, "lesson.mdx");
  const pieces = [{ line: 0, text: "" }];
  function visit(node: Node): void {
    if ((onlyLanguage(node) ?? language) !== language) return;
    if (cellIdOf(node) || (isElement(node) && isInteractive(node)))
      return void pieces.push({ line: 0, text: "" });
    const piece = pieces.at(-1) as (typeof pieces)[number];
    const isCode = node.type === "inlineCode" || (isElement(node) && node.name === "Code");
    if (isCode || node.type === "text") {
      piece.line ||= lineOfNode(node);
      // Inline code reads as one word.
      piece.text += node.type === "text" ? node.value : "code";
    }
    childrenOf(node).forEach(visit);
    if (["paragraph", "heading", "tableCell", "mdxJsxFlowElement"].includes(node.type)) piece.text += " ";
  }
  readDocument(file, [])?.body.forEach(visit);
  return pieces
    .map(({ line, text }) => ({
      file,
      line,
      words: text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length,
    }))
    .filter(({ words }) => words > 0);
}

/** The words between two things to do, over all languages, and the stretches that pass the limits. */
export function measurePace(
  lessons: Lesson[],
  languages: Language[],
  limits: Pace,
): { pace?: Pace; problems: Problem[] } {
  const stretches = lessons.flatMap((lesson) =>
    languages.flatMap((language) => stretchesOf(lesson, language)),
  );
  const sorted = stretches.toSorted((a, b) => a.words - b.words);
  const [middle, longest] = [sorted[Math.floor(sorted.length / 2)], sorted.at(-1)];
  if (!middle || !longest) return { problems: [] };
  const problems = stretches
    .filter(({ words }) => words > limits.most)
    .map(({ file, line, words }) => ({
      file,
      line,
      message: `Expected at most ${limits.most} words before the next thing to do, but found ${words}.`,
    }));
  if (middle.words >= limits.median) {
    const message = `Expected a median of under ${limits.median} words between things to do, but found ${middle.words}. The longest stretch starts here.`;
    problems.push({ file: longest.file, line: longest.line, message });
  }
  return { pace: { median: middle.words, most: longest.words }, problems };
}
