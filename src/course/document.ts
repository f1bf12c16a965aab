import { basename, join } from "node:path";
import { type MdastNode, type MdxJsxFlowElement, type MdxJsxTextElement, mdxToMdast } from "satteri";
import { EXTENSIONS, LANGUAGES, type Language } from "../languages/language.ts";
import { type Formula, maskMaths, splitMaths } from "../text/maths/find.ts";
import { type Mapping, readMapping } from "./fields.ts";
import { readRequired } from "./files.ts";
import { unmaskTree } from "./maths.ts";
import type { Problem } from "./problem.ts";

export type Node = MdastNode;
export type Element = MdxJsxFlowElement | MdxJsxTextElement;
export type Fence = Extract<Node, { type: "code" }>;

/** An MDX file, parsed. */
export interface Document {
  file: string;
  source: string;
  frontMatter: Mapping;
  /** Empty when the file did not parse. */
  body: Node[];
  /** The maths in its prose. In `body` it is text, as it was written. */
  formulas: (Formula & { line: number })[];
  /** In a translation: the document that it was made from. */
  original?: Document;
  /** In a translation: the offset of each passage that is still the original's. */
  untranslated?: number[];
}

const FRONT_MATTER = /^---[ \t]*\n(.*?\n)??---[ \t]*(?=\n|$)/s;

/** Throws if it is not MDX. */
export function parseBody(source: string): Pick<Document, "body" | "formulas"> {
  const masked = maskMaths(source);
  const body = childrenOf(mdxToMdast(masked));
  if (masked === source) return { body, formulas: [] };
  const formulas = [...walk(body)].flatMap(({ node }) =>
    (node.type === "text" ? splitMaths(node.value) : []).flatMap((part) =>
      typeof part === "string" ? [] : [{ ...part, line: lineOfNode(node) }],
    ),
  );
  return { body: unmaskTree<Node>(JSON.parse(JSON.stringify(body))), formulas };
}

const parsed = new Map<string, { whole: string; document: Document; problems: Problem[] }>();

/** A file is parsed again only once its text has changed. Its readers share the result, so none may change it. */
export function readDocument(file: string, problems: Problem[]): Document | undefined {
  const whole = readRequired(file, problems);
  if (whole === undefined) return undefined;
  let known = parsed.get(file);
  if (known?.whole !== whole) {
    const found: Problem[] = [];
    known = { whole, document: parseDocument(file, whole, found), problems: found };
    parsed.set(file, known);
  }
  problems.push(...known.problems);
  return known.document;
}

interface Page {
  folder: string;
  cells?: unknown;
  document?: Document;
  notes?: Document;
}

/** The text of a lesson or an exercise, or a lesson's notes, in the locale of its course. */
export function documentOf(page: Page, part?: "notes"): Document | undefined {
  const name = part ?? (page.cells ? "lesson" : "exercise");
  return page[part ?? "document"] ?? readDocument(join(page.folder, `${name}.mdx`), []);
}

function parseDocument(file: string, whole: string, problems: Problem[]): Document {
  const [head = "", yaml = ""] = FRONT_MATTER.exec(whole) ?? [];
  const frontMatter = readMapping(file, yaml, 2, problems);
  if (!head && basename(file) !== "notes.mdx") {
    frontMatter.broken = true;
    const found = whole.trim() ? `"${whole.split("\n")[0]?.slice(0, 60)}"` : "an empty file";
    problems.push({
      file,
      line: 1,
      message: `Expected front matter between two --- lines, from the very first line, but found ${found}.`,
    });
  }
  // Blanked out, not cut off, so that lines stay true.
  const source = head.replace(/[^\n]/g, "") + whole.slice(head.length);
  try {
    return { file, source, frontMatter, ...parseBody(source) };
  } catch (error) {
    const { message } = error as Error;
    const [, line = "1", reason = message] = /^(\d+):\d+\S*: (.*?)(?: \(mdx[^)]*\))?$/s.exec(message) ?? [];
    const found = source.split("\n")[Number(line) - 1]?.trim().slice(0, 60);
    problems.push({
      file,
      line: Number(line),
      message: `Expected valid MDX, but found "${found}": ${reason}. In prose, put < and { inside backticks, and close every tag.`,
    });
    return { file, source, frontMatter, body: [], formulas: [] };
  }
}

export function childrenOf(node: Node): Node[] {
  return "children" in node ? node.children : [];
}

export function isElement(node: Node): node is Element {
  return node.type === "mdxJsxFlowElement" || node.type === "mdxJsxTextElement";
}

export function lineOfNode(node: Node): number {
  return node.position?.start.line ?? 1;
}

/** A bare flag gives the empty string. */
export function attribute(element: Element, name: string): string | undefined {
  const found = element.attributes.find((each) => "name" in each && each.name === name);
  return found && (typeof found.value === "string" ? found.value : "");
}

/** The language that `<Python>` or `<TypeScript>` keeps its content for. */
export function languageOfElement(node: Node): Language | undefined {
  if (!isElement(node)) return undefined;
  return node.name === "Python" ? "python" : node.name === "TypeScript" ? "typescript" : undefined;
}

export function languageOfTag(tag: string | null | undefined): Language | undefined {
  return LANGUAGES.find((language) => tag === language || tag === EXTENSIONS[language]);
}

/** The words after a fence's language: `cell=ask answers="Mio|3" fails`. */
export function optionsOf(fence: Fence): Map<string, string> {
  const matches = (fence.meta ?? "").matchAll(/([^\s=]+)(?:=(?:"([^"]*)"|(\S*)))?/g);
  return new Map([...matches].map(([, name = "", quoted, bare]) => [name, quoted ?? bare ?? ""]));
}

/** The one language in which a node is shown, if it is not shown in all. */
export function onlyLanguage(node: Node): Language | undefined {
  if (node.type !== "code") return languageOfElement(node);
  return languageOfTag(node.lang === "output" ? node.meta?.trim() : node.lang);
}

export interface Visit {
  node: Node;
  /** Outermost first. */
  ancestors: Node[];
  siblings: Node[];
}

export function* walk(nodes: Node[], ancestors: Node[] = []): Generator<Visit> {
  for (const node of nodes) {
    yield { node, ancestors, siblings: nodes };
    yield* walk(childrenOf(node), [...ancestors, node]);
  }
}

export function elementsIn(nodes: Node[], ...names: string[]): Element[] {
  return [...walk(nodes)]
    .map(({ node }) => node)
    .filter(isElement)
    .filter(({ name }) => names.includes(name ?? ""));
}
