import { dirname, resolve } from "node:path";
import type { ByLanguage } from "../../course/course.ts";
import { languageOfTag } from "../../course/document.ts";

/** As much of an MDX tree as is looked at here. */
export interface PlainNode {
  type: string;
  name?: string | null;
  attributes?: { type: string; name: string; value?: string | null }[];
  children?: PlainNode[];
  value?: string;
  lang?: string | null;
  meta?: string | null;
  depth?: number;
  /** Of a formula. */
  display?: boolean;
  url?: string;
  alt?: string | null;
  position?: { start: { line: number; offset?: number } };
}

export interface Context {
  file: string;
  /** The lesson or the exercise that the file belongs to. */
  lesson?: string;
  exercise?: string;
  anchors: Map<PlainNode, string>;
}

function element(
  name: string,
  attributes: Record<string, string | undefined>,
  children: PlainNode[] = [],
): PlainNode {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return {
    type: "mdxJsxFlowElement",
    name,
    attributes: given.map(([name, value]) => ({ type: "mdxJsxAttribute", name, value })),
    children,
  };
}

/** Code travels encoded, since JSX folds the white space in an attribute. */
const pack = (value: unknown) => encodeURIComponent(JSON.stringify(value));
export const unpack = <T>(packed: string): T => JSON.parse(decodeURIComponent(packed));

const languageOf = (node: PlainNode) => (node.type === "code" ? languageOfTag(node.lang) : undefined);
const cellOf = (node?: PlainNode) => node?.meta?.match(/(?:^|\s)cell="?([^\s"]+)/)?.[1];
const attributesOf = (node: PlainNode) =>
  Object.fromEntries((node.attributes ?? []).map(({ name, value }) => [name, value ?? ""]));

function sourcesOf(fences: PlainNode[]): ByLanguage<string> {
  return Object.fromEntries(fences.map((fence) => [languageOf(fence), fence.value]));
}

/** Elements on lines of their own, with no blank line between, are parsed as one paragraph. */
function liftOptions(nodes: PlainNode[]): PlainNode[] {
  return nodes.flatMap((node) => {
    const options = node.type === "paragraph" ? node.children?.filter(({ name }) => name === "Option") : [];
    return options?.length ? options : node;
  });
}

function rewriteElement(node: PlainNode, context: Context): PlainNode {
  const name = node.name ?? "";
  if (!/^[A-Z]/.test(name)) return { ...node, children: rewrite(node.children ?? [], context) };
  const place = `${context.file}:${node.position?.start.line ?? 1}`;
  const own = { ...attributesOf(node), lesson: context.lesson, place };
  const children = node.children ?? [];
  if (name === "Order") {
    const task = children.filter((child) => !languageOf(child));
    return element(
      name,
      { ...own, sources: pack(sourcesOf(children.filter(languageOf))) },
      rewrite(task, context),
    );
  }
  if (name === "Predict") {
    const question = children.filter((child) => child.lang !== "output");
    return element(name, { ...own, id: children.map(cellOf).find(Boolean) }, rewrite(question, context));
  }
  if (name === "Choice") {
    const parts = liftOptions(children);
    const options = parts.filter((part) => part.name === "Option");
    const slots = options.map((option, index) =>
      element("span", { slot: `option-${index}` }, rewrite(option.children ?? [], context)),
    );
    const question = rewrite(
      parts.filter((part) => part.name !== "Option"),
      context,
    );
    return element(name, { ...own, options: pack(options.map(attributesOf)) }, [...question, ...slots]);
  }
  // A bare flag stays one: MDX gives it to the component as `true`.
  const added = element(name, { lesson: context.lesson, place }).attributes ?? [];
  const inline = node.type === "mdxJsxTextElement" || children.some(isPhrasing);
  const flags = inline ? [{ type: "mdxJsxAttribute", name: "inline", value: null }] : [];
  return {
    ...node,
    attributes: [...(node.attributes ?? []), ...added, ...flags],
    children: rewrite(children, context),
  };
}

function isPhrasing({ type, name }: PlainNode): boolean {
  return (
    (type === "mdxJsxTextElement" && name === "span") ||
    ["text", "inlineCode", "inlineMath", "emphasis", "strong", "link"].includes(type)
  );
}

/** A term is a button, after which a line may break. Its full stop must not start the next line. */
function tiePunctuation(nodes: PlainNode[]): PlainNode[] {
  const markAfter = (index: number) => {
    const next = nodes[index + 1];
    return nodes[index]?.name === "Term" && next?.type === "text"
      ? next.value?.match(/^[.,:;!?)]+/)?.[0]
      : undefined;
  };
  return nodes.map((node, index) => {
    const [mark, taken] = [markAfter(index), markAfter(index - 1)];
    if (taken) return { ...node, value: node.value?.slice(taken.length) };
    if (!mark) return node;
    const stop = {
      type: "mdxJsxTextElement",
      name: "span",
      attributes: [],
      children: [{ type: "text", value: mark }],
    };
    return { ...element("span", { class: "unbroken" }, [node, stop]), type: "mdxJsxTextElement" };
  });
}

/** Twin fences become one `<Cell>`, other fences a `<Listing>`, and activities get their parts as props. */
export function rewrite(nodes: PlainNode[], context: Context): PlainNode[] {
  return tiePunctuation(nodes).flatMap((node, index) => {
    if (node.type === "code") {
      const id = cellOf(node);
      if (id && context.lesson) {
        return cellOf(nodes[index - 1]) === id ? [] : element("Cell", { id, lesson: context.lesson });
      }
      return element("Listing", {
        code: pack(node.value),
        syntax: node.lang ?? "text",
        only: languageOf(node),
      });
    }
    if (node.type === "inlineMath") {
      const formula = pack({ tex: node.value, display: node.display });
      return { ...element("Maths", { formula }), type: "mdxJsxTextElement" };
    }
    if (node.type === "heading") {
      const id = context.exercise ? undefined : context.anchors.get(node);
      return element(`h${node.depth}`, { id }, rewrite(node.children ?? [], context));
    }
    if (node.type === "image" && !/^(\w+:|\/\/)/.test(node.url ?? "")) {
      const file = resolve(dirname(context.file), decodeURI(node.url ?? ""));
      const place = `${context.file}:${node.position?.start.line ?? 1}`;
      return { ...element("Illustration", { file, alt: node.alt ?? "", place }), type: "mdxJsxTextElement" };
    }
    if (node.type.startsWith("mdxJsx")) return rewriteElement(node, context);
    return node.children ? { ...node, children: rewrite(node.children, context) } : node;
  });
}
