// What a translation must keep of its original: code, components, links, maths, arguments and an option's numbers.
import { markdownToMdast } from "satteri";
import { LANGUAGES, type Language } from "../../languages/language.ts";
import { asWritten, maskMaths, splitMaths, unmask } from "../../text/maths/find.ts";
import {
  childrenOf,
  type Element,
  isElement,
  languageOfElement,
  type Node,
  parseBody,
  walk,
} from "../document.ts";
import { PROSE_ATTRIBUTES } from "./mdx.ts";
import type { CourseMessage, Format } from "./message.ts";

const MOST_CHARACTERS = 20_000;

/** A text is parsed in the kind of place where it will stand, with a word after it to show if it ends that place. */
const FRAMES: Partial<Record<Format, (text: string) => string>> = {
  paragraph: (text) => text,
  heading: (text) => `## ${text}`,
  cell: (text) => `| ${text} |\n| - |`,
  inline: (text) => `<frame>${text}</frame>`,
};

const INLINE =
  /^(text|inlineCode|emphasis|strong|delete|link|image|break|mdxJsxTextElement|mdxTextExpression)$/;

function treeOf(text: string, format: Format): Node[] {
  const frame = FRAMES[format];
  if (frame) return parseBody(frame(text.replace(/\s*\n\s*/g, " "))).body;
  return childrenOf(markdownToMdast(maskMaths(text)));
}

/** Its blocks. A line that is all elements is a block to MDX, and a paragraph once it has a word: either will do. */
function outlineOf(nodes: Node[]): string {
  const blocks = [...walk(nodes)].map(({ node }) =>
    INLINE.test(node.type) || /^(paragraph|mdxJsxFlowElement|html)$/.test(node.type) ? [] : node.type,
  );
  return blocks.flat().join();
}

function tagOf({ name, attributes }: Element): string {
  const written = attributes.map((each) => {
    if (!("name" in each) || (each.value && typeof each.value !== "string"))
      return ` {${JSON.stringify(each.value)}}`;
    if (typeof each.value !== "string") return ` ${each.name}`;
    return ` ${each.name}="${Object.hasOwn(PROSE_ATTRIBUTES, each.name) ? "…" : each.value}"`;
  });
  return `<${name ?? ""}${written.sort().join("")}>`;
}

function fixedIn(node: Node): string[] {
  if (isElement(node)) return [tagOf(node)];
  if (node.type === "inlineCode" || node.type === "code") return [`\`${unmask(node.value)}\``];
  if ("url" in node) return [`the link (${node.url})`];
  if (node.type === "mdxTextExpression" || node.type === "mdxFlowExpression") return [`{${node.value}}`];
  if (node.type !== "text") return [];
  const parts = splitMaths(maskMaths(unmask(node.value)));
  return parts.flatMap((part) => (typeof part === "string" ? [] : asWritten(part)));
}

/** What a reader of one programming language sees that must not change, and whether each stands in brackets. */
function fixedParts(nodes: Node[], language: Language): { part: string; gloss: boolean }[] {
  let depth = 0;
  return [...walk(nodes)].flatMap(({ node, ancestors }) => {
    if (ancestors.some((each) => (languageOfElement(each) ?? language) !== language)) return [];
    for (const [sign] of node.type === "text" ? node.value.matchAll(/[()（）]/g) : [])
      depth = Math.max(0, depth + ("(（".includes(sign) ? 1 : -1));
    return fixedIn(node).map((part) => ({ part, gloss: depth > 0 && node.type === "inlineCode" }));
  });
}

function setDifference(wanted: string[], found: string[], allowed: string[] = []): string | undefined {
  const lost = wanted.find((part) => !found.includes(part));
  const added = found.find((part) => !wanted.includes(part) && !allowed.includes(part));
  if (lost) return `Expected the translation to keep ${lost}, but found ${added ?? "none"}.`;
  return added && `Expected only the original's code, components, links and arguments, but found ${added}.`;
}

const argumentsIn = (text: string) => text.match(/\{\w+\}/g) ?? [];
/** Without the marks between thousands, and before decimals, which differ between locales. */
const numbersIn = (text: string) => text.replace(/(?<=\d)[.,\s](?=\d)/g, "").match(/\d+/g) ?? [];

/** Why `translation` cannot stand for the message, if it cannot. */
export function differenceOf({ text, format, role }: CourseMessage, translation: string): string | undefined {
  if (translation.length > MOST_CHARACTERS)
    return `Expected a translation of at most ${MOST_CHARACTERS} characters, but found ${translation.length}.`;
  const original = treeOf(text, format);
  let translated: Node[];
  try {
    translated = treeOf(translation, format);
  } catch (error) {
    const reason = (error as Error).message.replace(/^\d+:\d+\S*: | \(mdx[^)]*\)$/g, "");
    return `Expected valid MDX, but found: ${reason}. In prose, put < and { inside backticks, and close every tag.`;
  }
  if (outlineOf(original) !== outlineOf(translated))
    return format === "cell"
      ? "Expected one table cell, but found more. Write \\| for a bar."
      : `Expected text of the same kind as the original, but found "${translation.slice(0, 20)}…", which Markdown reads as a list, a heading, a quotation or an import. Start it with another word.`;
  const differences = LANGUAGES.map((language) => {
    const [wanted, found] = [fixedParts(original, language), fixedParts(translated, language)];
    const parts = (all: typeof wanted) => all.map(({ part }) => part);
    return setDifference(parts(wanted), parts(found), parts(found.filter(({ gloss }) => gloss)));
  });
  if (format === "phrase") differences.unshift(setDifference(argumentsIn(text), argumentsIn(translation)));
  const numbers = numbersIn(translation);
  if (role === "in <Option>") differences.push(setDifference(numbersIn(text), numbers, numbers));
  return differences.find(Boolean);
}
