// The prose of an MDX file, found by its place in the source, so that a translation can be put in that place.
import { maskMaths, splitMaths } from "../../text/maths/find.ts";
import {
  attribute,
  childrenOf,
  type Document,
  type Element,
  isElement,
  type Node,
  parseBody,
  walk,
} from "../document.ts";
import { type CourseMessage, type Format, hasWords, type Translator } from "./message.ts";

/** Attributes that hold words, and what each is. All others are the same in every locale. */
export const PROSE_ATTRIBUTES: Record<string, string> = {
  caption: "board's caption",
  question: "question to think about",
  why: "reason, shown when the option is picked",
  alt: "picture's description",
  title: "tooltip",
  "aria-label": "label for screen readers",
};

const PHRASING = ["text", "inlineCode", "emphasis", "strong", "delete", "link", "image", "mdxJsxTextElement"];
const FORMATS: Record<string, Format> = { paragraph: "paragraph", heading: "heading", tableCell: "cell" };
const ROLES: Record<string, string> = { heading: "heading", tableCell: "table cell", listItem: "list item" };

interface Span extends CourseMessage {
  from: number;
  to: number;
}

const startOf = (node?: Pick<Node, "position">) => node?.position?.start.offset ?? 0;

function saysWords(nodes: Node[]): boolean {
  return [...walk(nodes)].some(({ node }) => {
    if (node.type === "image") return hasWords(node.alt ?? "");
    if (isElement(node)) return Object.keys(PROSE_ATTRIBUTES).some((name) => attribute(node, name));
    if (node.type !== "text") return false;
    return splitMaths(maskMaths(node.value)).some((part) => typeof part === "string" && hasWords(part));
  });
}

function* attributeSpans({ file, source }: Document, element: Element): Generator<Span> {
  const pattern = /\s+([\w:-]+)(?:\s*=\s*("[^"]*"|'[^']*'))?/y;
  pattern.lastIndex = startOf(element) + `<${element.name}`.length;
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    const [, name = "", quoted = ""] = match;
    const text = attribute(element, name)?.replace(/\s*\n\s*/g, " ") ?? "";
    const role = Object.hasOwn(PROSE_ATTRIBUTES, name) && PROSE_ATTRIBUTES[name];
    const to = pattern.lastIndex;
    if (role && hasWords(text)) yield { text, format: "markdown", file, role, from: to - quoted.length, to };
  }
}

/** A message is one line, so that wrapping a paragraph anew does not put its translation out of date. */
function unwrapped(text: string, quoted: boolean): string {
  return text
    .replace(quoted ? /\n[ \t>]*/g : /\n[ \t]*/g, "\n")
    .replace(/(\\| {2,})\n/g, "<br />")
    .replace(/[ \t]*\n/g, " ")
    .trim();
}

function* spansIn(document: Document, nodes: Node[], ancestors: Node[] = []): Generator<Span> {
  for (const node of nodes) {
    if (isElement(node) && ["pre", "code", "script", "style"].includes(node.name ?? "")) continue;
    if (isElement(node)) yield* attributeSpans(document, node);
    const children = childrenOf(node);
    const holdsOptions = children.some((child) => isElement(child) && child.name === "Option");
    const lineage = [...ancestors, node];
    if (holdsOptions || !children.some(({ type }) => PHRASING.includes(type))) {
      yield* spansIn(document, children, lineage);
    } else if (saysWords(children)) {
      const [from, to] = [startOf(children[0]), children.at(-1)?.position?.end.offset ?? 0];
      const quoted = ancestors.some(({ type }) => type === "blockquote");
      const role = lineage.map((each) => (isElement(each) ? `in <${each.name}>` : ROLES[each.type]));
      yield {
        text: unwrapped(document.source.slice(from, to), quoted),
        format: FORMATS[node.type] ?? "inline",
        file: document.file,
        role: role.findLast(Boolean) ?? "paragraph",
        from,
        to,
      };
    }
  }
}

const asAttribute = (text: string) => `"${text.replace(/&(?=#?\w+;)/g, "&amp;").replaceAll('"', "&quot;")}"`;

/** The document with each translation in the place of its original. Its code and its components are untouched. */
export function translateDocument(original: Document, translate: Translator): Document {
  let [source, done, changed] = ["", 0, false];
  const untranslated: number[] = [];
  for (const { from, to, ...message } of spansIn(original, original.body)) {
    const text = translate(message)?.replace(/\s*\n\s*/g, " ");
    source += original.source.slice(done, from);
    if (text === undefined) untranslated.push(source.length);
    if (text === undefined) source += original.source.slice(from, to);
    else source += message.format === "markdown" ? asAttribute(text) : text;
    changed ||= text !== undefined;
    done = to;
  }
  source += original.source.slice(done);
  return { ...original, source, ...(changed && parseBody(source)), original, untranslated };
}
