import { DESCRIPTIONS, type Language } from "../languages/language.ts";
import { t } from "../text/translate.ts";
import { cellIdOf } from "./cells.ts";
import type { Block, Exercise, Lesson } from "./course.ts";
import {
  attribute,
  childrenOf,
  type Document,
  documentOf,
  type Element,
  isElement,
  type Node,
  onlyLanguage,
} from "./document.ts";
import { taskOf } from "./task.ts";

const fenced = (tag: string, code: string) => `\`\`\`${tag}\n${code}\n\`\`\``;

/** Renders one document, in one language, as Markdown that any reader of it can show. */
function renderer({ source }: Document, language: Language) {
  const start = (node: Node) => node.position?.start.offset ?? 0;
  const end = (node: Node) => node.position?.end.offset ?? 0;

  /** The source between two offsets, with each of `nodes` rendered in its place. */
  function spliced(from: number, to: number, nodes: Node[]): string {
    let text = "";
    let at = from;
    for (const node of nodes) {
      text += source.slice(at, start(node)) + markdown(node);
      at = end(node);
    }
    return text + source.slice(at, to);
  }

  function content(element: Element): string {
    const [first, last] = [element.children[0], element.children.at(-1)];
    return first && last ? spliced(start(first), end(last), element.children) : "";
  }

  function component(element: Element): string {
    const value = (name: string) => attribute(element, name) ?? "";
    switch (element.name) {
      case "Code":
        return `\`${value(DESCRIPTIONS[language].tag)}\``;
      case "Option":
        return `- ${content(element)}`;
      case "Board":
        return `${fenced("text", value("rows").replaceAll("/", "\n"))}\n\n${value("caption")}`.trim();
      default:
        return content(element);
    }
  }

  function markdown(node: Node): string {
    if ((onlyLanguage(node) ?? language) !== language) return "";
    if (isElement(node)) return component(node);
    if (node.type === "mdxTextExpression" || node.type === "mdxFlowExpression") return "";
    if (node.type === "code") return fenced(node.lang === "output" ? "text" : (node.lang ?? ""), node.value);
    if (node.type === "link" && /^(lesson|exercise|page):/.test(node.url))
      return node.children.map(markdown).join("");
    return spliced(start(node), end(node), childrenOf(node));
  }

  return markdown;
}

function blocksOf(document: Document, language: Language): Block[] {
  const markdown = renderer(document, language);
  const prose = (text: string): Block[] => (text.trim() ? [{ kind: "markdown", text: text.trim() }] : []);

  function blocks(node: Node, parent?: string | null): Block[] {
    if ((onlyLanguage(node) ?? language) !== language) return [];
    if (node.type === "code") {
      const id = cellIdOf(node);
      if (id) return [{ kind: "cell", id, source: node.value }];
      // A prediction's output would give its answer away.
      if (parent === "Predict" && node.lang === "output") return [];
    }
    if (node.type !== "mdxJsxFlowElement" || ["Board", "Option", "Code", "Term"].includes(node.name ?? ""))
      return prose(markdown(node));
    if (node.name === "Exercise") return [{ kind: "exercise", id: attribute(node, "id") ?? "" }];
    const heading =
      node.name === "Recap"
        ? `## ${t("Recap")}`
        : node.name === "Quiz"
          ? `## ${t("Quiz")}`
          : node.name === "Think"
            ? `**${attribute(node, "question")}**`
            : "";
    const isInline = childrenOf(node).some(({ type }) => type === "text");
    const answered = node.name === "Choice" || node.name === "Order";
    return [
      ...prose(heading),
      ...(isInline ? prose(markdown(node)) : node.children.flatMap((child) => blocks(child, node.name))),
      ...(answered ? [{ kind: "answer" as const, id: attribute(node, "id") ?? "" }] : []),
    ];
  }

  const joined: Block[] = [];
  for (const block of document.body.flatMap((node) => blocks(node))) {
    const last = joined.at(-1);
    if (block.kind === "markdown" && last?.kind === "markdown" && !block.text.startsWith("#"))
      last.text += `\n\n${block.text}`;
    else joined.push(block);
  }
  return joined;
}

/** A lesson in one language, without its components: for search and for notebooks. A heading starts a new block. */
export function lessonBlocks(lesson: Lesson, language: Language): Block[] {
  const document = documentOf(lesson);
  return document ? blocksOf(document, language) : [];
}

/** An exercise's prompt in one language, as plain Markdown. */
export function promptOf(exercise: Exercise, language: Language): string {
  const document = documentOf(exercise);
  const blocks = document ? blocksOf(document, language) : [];
  const texts = blocks.flatMap((block) => (block.kind === "markdown" ? [block.text] : []));
  return [...texts, taskOf(exercise, language)].filter(Boolean).join("\n\n");
}
