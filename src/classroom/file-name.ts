/** A user's words as part of a file's name that every system accepts. */
export function fileStem(text: string): string {
  const words = text.normalize("NFC").match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["untitled"];
  return [...words.join("-")].slice(0, 40).join("");
}
