import { directionOf } from "../../text/node/catalogue.ts";
import type { PlainNode } from "./rewrite.ts";

/** Marks the passages that start at these offsets as being in `locale`, for screen readers and for their direction. */
export function markUntranslated(nodes: PlainNode[], offsets: number[], locale: string): void {
  const attributes = Object.entries({ lang: locale, dir: directionOf(locale) }).map(([name, value]) => ({
    type: "mdxJsxAttribute",
    name,
    value,
  }));
  for (const node of nodes) {
    const { children = [] } = node;
    const [first] = children;
    // A block may start where the one round it does. The innermost is the one to mark.
    if (
      !/^(paragraph|table)/.test(first?.type ?? "") &&
      offsets.includes(first?.position?.start.offset ?? -1)
    )
      node.children = [{ type: "mdxJsxTextElement", name: "span", attributes, children }];
    else markUntranslated(children, offsets, locale);
  }
}
