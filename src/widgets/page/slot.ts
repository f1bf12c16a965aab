import { h, type VNode } from "preact";

/** Static HTML that the build put inside a widget. Preact leaves it, and any widgets in it, alone. */
export function slot(html: string): VNode {
  return h("div", { "data-slot": "", dangerouslySetInnerHTML: { __html: html } }) as VNode;
}
