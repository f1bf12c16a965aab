/** HTML that the build made from an author's text. Never for anything that a learner wrote. */
export function Html({ html, class: className }: { html: string; class?: string }) {
  return <span class={className} dangerouslySetInnerHTML={{ __html: html }} />;
}
