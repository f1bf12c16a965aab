import { styleText } from "node:util";

/** Users' text, with whatever a terminal would obey spelt out: control characters, and those that reverse text. */
export function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
  });
}

/** As harmless, for text that must stay on its line. */
export function oneLine(text: string): string {
  return harmless(text).replaceAll("\n", "\\n");
}

/** JSON on one line that is safe to show, and parses to the same value. */
export function jsonLine(value: unknown): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escaped);
}

export function print(text = ""): void {
  process.stdout.write(`${text}\n`);
}

export function printError(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}

/** Plain when the output is not a terminal, or NO_COLOR is set. */
export function styled(style: "bold" | "dim" | "green" | "red" | "yellow", text: string): string {
  return styleText(style, text);
}

/** A line that says what is happening, and that the next one replaces. Only a terminal shows it. */
export function showStatus(text: string): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${oneLine(text).slice(0, (process.stderr.columns || 80) - 1)}`);
}
