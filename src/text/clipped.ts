/** A text's start, if it is longer than `most`. It is never cut through the middle of an emoji's two halves. */
export function clipped(text: string, most = 400): string {
  return text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, "")}…` : text;
}
