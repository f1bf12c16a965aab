import { camelTwin } from "../../../../languages/language.ts";
import { CANVAS_SIGNATURES, FILLABLE } from "../canvas-functions.ts";
import { turtleTypes } from "./turtle-types.ts";

/** In a doc comment, it stands before an id of `BUILTIN_HELP`, which the page words. */
export const HELP_TAG = "boardworkHelp";

const canvas = CANVAS_SIGNATURES.flatMap(({ name, parameters }) => {
  const typed = parameters.map((parameter) => `${parameter}: ${parameter === "text" ? "unknown" : "number"}`);
  const list = typed.length
    ? [...typed, "colour?: string", ...(FILLABLE.includes(name) ? ["fill?: string"] : [])].join(", ")
    : "";
  return [...new Set([name, camelTwin(name)])].map(
    (spelling) => `/** @${HELP_TAG} ${name} */\ndeclare function ${spelling}(${list}): void;`,
  );
});

/** What the sandbox gives a program besides the language itself. There is no DOM. */
export const GLOBALS = `
declare const console: {
  /** @${HELP_TAG} print */
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
  debug(...values: unknown[]): void;
  dir(...values: unknown[]): void;
  table(...values: unknown[]): void;
};
/** @${HELP_TAG} input */
declare function prompt(question?: string): string;
/** @${HELP_TAG} clone */
declare function structuredClone<T>(value: T): T;
// Typed as list[i] is: a beginner who knows that the list holds an item has no way yet to say so.
interface Array<T> { pop(): T }
declare const process: { exit(code?: number): never; stdout: { write(text: string): void }; stderr: { write(text: string): void } };
declare const fs: {
  /** @${HELP_TAG} readFile */
  readFileSync(name: string, encoding: "utf8" | "utf-8" | { encoding: "utf8" | "utf-8" }): string;
  readFileSync(name: string): Uint8Array;
  /** @${HELP_TAG} writeFile */
  writeFileSync(name: string, text: string | Uint8Array, options?: "utf8" | "utf-8" | { flag?: "a" | "w" }): void;
  /** @${HELP_TAG} appendFile */
  appendFileSync(name: string, text: string | Uint8Array, encoding?: "utf8" | "utf-8"): void;
  existsSync(name: string): boolean;
  unlinkSync(name: string): void;
};
declare const module: { exports: unknown };
declare const require: { main: unknown };
declare function setTimeout(callback: (...args: never[]) => void, milliseconds?: number): number;
declare function setInterval(callback: () => void, milliseconds?: number): number;
declare function clearTimeout(timer: number): void;
declare function clearInterval(timer: number): void;
${canvas.join("\n")}
${turtleTypes((name) => `/** @${HELP_TAG} turtle.${name} */`)}
`;
