import { fileURLToPath } from "node:url";
import type { MdastNode, MdastPluginDefinition } from "satteri";
import { type Context, rewrite } from "./rewrite.ts";

/** Rewrites a text's fences and activities into the components that draw them. */
export function coursePlugin(contextOf: (file: string) => Context): MdastPluginDefinition {
  return {
    name: "boardwork",
    options: { position: true },
    before(root, visit) {
      const context = contextOf(fileURLToPath(visit.fileURL ?? ""));
      const children = rewrite(JSON.parse(JSON.stringify(root.children)), context);
      visit.replaceNode(root, { type: "root", children } as MdastNode);
    },
  };
}
