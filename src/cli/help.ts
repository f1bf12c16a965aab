import type { Command } from "./command.ts";

function table(rows: string[][]): string[] {
  const width = Math.max(...rows.map(([left = ""]) => left.length));
  return rows.map(([left = "", right]) => `  ${left.padEnd(width)}  ${right}`);
}

const whole = (line: string) => `  ${line.startsWith("boardwork ") ? "" : "boardwork "}${line}`;

export function commandHelp({ summary, usage, options = {}, examples }: Command): string {
  const rows = Object.entries(options).map(([name, { type, value = "VALUE", help }]) => [
    type === "string" ? `--${name} ${value}` : `--${name}`,
    help,
  ]);
  return [
    summary,
    "\nUsage:",
    ...[usage].flat().map(whole),
    "\nOptions:",
    ...table([...rows, ["--help", "Show this help."]]),
    examples.length === 1 ? "\nExample:" : "\nExamples:",
    ...examples.map(whole),
  ].join("\n");
}

export function generalHelp(commands: [name: string, command: Command][]): string {
  return [
    "Programming lessons with exercises that are graded in the browser, in Python and TypeScript.",
    "\nUsage:\n  boardwork <command> [options]\n\nCommands:",
    ...table(commands.map(([name, { summary }]) => [name, summary])),
    "\nExamples:\n  boardwork serve\n  boardwork new course my-course\n  boardwork check --help",
    "\nCommands work on the course in the current folder, or on the built-in one where there is none.",
    "Exit status: 0 fine, 1 something failed its check, 2 wrong use or unreadable input.",
  ].join("\n");
}
