import type { MdastNode, MdastPluginDefinition } from "satteri";
import type { Document } from "../../course/document.ts";
import { unmaskTree } from "../../course/maths.ts";
import { anchorsLike } from "./headings.ts";
import { type Context, type PlainNode, rewrite } from "./rewrite.ts";
import { markUntranslated } from "./untranslated.ts";

/** Rewrites a text's fences and activities into the components that draw them. */
export function coursePlugin(
  context: Omit<Context, "anchors">,
  { original, untranslated = [] }: Document,
  from?: string,
): MdastPluginDefinition {
  return {
    name: "boardwork",
    options: { position: true },
    before(root, visit) {
      const nodes = unmaskTree<PlainNode>(JSON.parse(JSON.stringify(root.children)), true);
      if (from) markUntranslated(nodes, untranslated, from);
      const children = rewrite(nodes, { ...context, anchors: anchorsLike(nodes, original) });
      visit.replaceNode(root, { type: "root", children } as MdastNode);
    },
  };
}
