import type { Document } from "../../course/document.ts";
import type { PlainNode } from "./rewrite.ts";

function textOf(node: PlainNode): string {
  return node.value ?? (node.children ?? []).map(textOf).join("");
}

/** The anchor of each heading in a text, as GitHub would make it. Pages and search both use these. */
export function anchorsOf(
  nodes: PlainNode[],
  anchors = new Map<PlainNode, string>(),
): Map<PlainNode, string> {
  for (const node of nodes) {
    if (node.type !== "heading") {
      anchorsOf(node.children ?? [], anchors);
      continue;
    }
    const words = textOf(node)
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "");
    const slug = words.trim().replaceAll(" ", "-") || "section";
    const taken = new Set(["main", "recap", ...anchors.values()]);
    let anchor = slug;
    for (let count = 1; taken.has(anchor); count++) anchor = `${slug}-${count}`;
    anchors.set(node, anchor);
  }
  return anchors;
}

/** A translation has the anchors of its original, so that a link leads to the same place in every locale. */
export function anchorsLike(nodes: PlainNode[], original?: Document): Map<PlainNode, string> {
  const own = anchorsOf(nodes);
  const theirs = [...anchorsOf((original?.body ?? []) as PlainNode[]).values()];
  return new Map([...own].map(([node, anchor], index) => [node, theirs[index] ?? anchor]));
}
